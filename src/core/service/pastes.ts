// What the page needs to take in a text that is not a clean module.
import { Report } from "../check/report.ts";
import { requirements, requirementsOf } from "../check/requirements.ts";
import { type Binding, readBindings, writeBindings } from "../extract/bindings.ts";
import { extract } from "../extract/extract.ts";
import { firstInstruction } from "../extract/first-instruction.ts";
import { describeForeign, FOREIGN_SAMPLE } from "../extract/foreign.ts";
import type { Piece } from "../extract/piece.ts";
import type { Module } from "../syntax/module.ts";
import { summarize } from "./summary.ts";

/** A piece as a document: its bindings and logged messages have become comments, so that they travel with the text. */
export interface OpenablePiece extends Pick<Piece, "label" | "text" | "notes" | "side"> {
  /** Where the cursor starts. */
  focus: number;
}

export function piecesOf(module: Module): OpenablePiece[] {
  return extract(module.text).map(({ bindings, messages, ...piece }) => {
    if (messages.length > 0) {
      const lines = piece.text.split("\n");
      for (const { line, severity, message } of messages) lines[line - 1] += ` // ptxas ${severity}: ${message}`;
      const { line } = messages[0];
      const before = lines.slice(0, line - 1).reduce((length, { length: own }) => length + own + 1, 0);
      return { ...piece, text: lines.join("\n"), focus: before + lines[line - 1].search(/\S/) };
    }
    const text = bindings.length > 0 ? `${writeBindings(bindings)}\n${piece.text}` : piece.text;
    return { ...piece, text, focus: firstInstruction(text) };
  });
}

export function bindingsOf({ chunks: [{ tree, start, end }] }: Module): Binding[] {
  return readBindings(tree.text.slice(start, end));
}

function foreignMessage({ module, counts, inspector }: Report): string | undefined {
  if (counts.error === 0 || !inspector.environment.isFragment) return undefined;
  return describeForeign(module.textOfChunks(0, module.chunkAt(FOREIGN_SAMPLE) + 1));
}

/** For a text in another language, one error says so in place of all the others. */
export function unlessForeign(report: Report): Report {
  const message = foreignMessage(report);
  if (!message) return report;
  const { module, inspector } = report;
  const { start } = module.chunks[0];
  const finding = { severity: "error", code: "not-ptx", start, end: start + 1, message } as const;
  const results = module.chunks.map((_, i) => ({ findings: i === 0 ? [finding] : [], uses: [] }));
  return new Report(module, results, inspector);
}

/** What to tell someone who has just pasted the text. */
export interface Advice {
  foreign?: string;
  /** The lowest header that a kernel without one needs. */
  header?: { version: string; target: string };
}

export function adviceOn(report: Report): Advice {
  const foreign = foreignMessage(report);
  const { isFragment, kernels, target: declared } = summarize(report);
  if (foreign || !isFragment || kernels === 0 || declared) return { foreign };
  // Current toolkits build for nothing before sm_75.
  const target = requirementsOf(report).targets.find((name) => Number.parseInt(name.slice(3), 10) >= 75);
  if (!target) return {};
  return { header: { version: requirements(report.module, { target }).version, target } };
}
