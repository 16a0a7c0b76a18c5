import { Checker } from "../../check/checker.ts";
import type { Code } from "../../check/codes.ts";
import type { Report } from "../../check/report.ts";
import { quoted } from "../../check/wording.ts";
import { findSpecialRegister } from "../../isa/special-registers.ts";
import { editModule } from "../../syntax/edit.ts";
import { MAX_TEXT_LENGTH } from "../../syntax/limits.ts";
import { mergeEdits } from "../edits.ts";
import type { Edit, Span } from "../types.ts";
import { isDeclaration, isStem, type Mention, Names, splitNumber } from "./names.ts";
import type { Refusal, Renaming } from "./types.ts";

const NAME = /^(?:[A-Za-z][\w$]*|[_$%][\w$]+)$/;
/** A stem is followed by a number, so one sign will do. */
const STEM = /^[A-Za-z_$%](?:[\w$]*[A-Za-z_$])?$/;
/** An editor makes one long edit faster than it makes more short ones than this. */
const MOST_EDITS = 10_000;
const FAULTS_OF_NAMING: readonly Code[] = ["duplicate-name", "conflicting-declaration", "reserved-name"];

/** An edit that ends with the new name. */
interface NameEdit extends Edit {
  readonly name: string;
}

function renamable(names: Names, offset: number): Mention | Refusal {
  const mention = names.at(offset);
  if (!mention) return { refusal: "Only a register, a variable, a label or a function can be renamed." };
  const name = quoted(mention.site.text);
  if (mention.symbol?.special) return { refusal: `${name} is a special register, whose name is fixed.` };
  if (mention.symbol?.binding) return { refusal: `${name} is an operand of inline asm, named by its position.` };
  const unparsed = names.unparsedMentionOf(mention);
  if (unparsed === undefined) return mention;
  return { refusal: `Line ${names.module.position(unparsed).line} names ${name} but does not parse. Mend it first.` };
}

/** The name that a rename at this offset would change. */
export function renameTargetAt(names: Names, offset: number): Span | Refusal {
  const mention = renamable(names, offset);
  return "refusal" in mention ? mention : { start: mention.site.start, end: mention.site.end };
}

export function rename(names: Names, offset: number, newName: string): Renaming {
  const mention = renamable(names, offset);
  if ("refusal" in mention) return mention;
  const name = newName.trim();
  if (name === mention.site.text) return { edits: [] };

  // `%r3` to `%x3` changes only the stem, and so is meant for the whole range.
  const [stem, digits] = splitNumber(name);
  const range = mention.symbol?.count === undefined ? undefined : mention.symbol;
  if (range && !isStem(mention) && digits === splitNumber(mention.site.text)[1]) {
    return rename(names, names.report.offsetOf(range), stem);
  }

  const invalid = whyInvalid(name, isStem(mention));
  if (invalid) return { refusal: invalid };
  const edits = names.sameAs(mention).map((other) => editOf(other, name, isStem(mention)));
  const merged = mergeEdits(names.module, [edits.toReversed()]);
  const refusal = whyUnsafe(names, edits, merged, name);
  if (refusal) return { refusal };
  return { edits: edits.length > MOST_EDITS ? [merged] : edits.map(({ start, end, text }) => ({ start, end, text })) };
}

function whyInvalid(name: string, isRange: boolean): string | undefined {
  if (findSpecialRegister(name)) return `${quoted(name)} is a special register.`;
  if (name === "WARP_SZ") return "`WARP_SZ` is a predefined constant.";
  if ((isRange ? STEM : NAME).test(name)) return undefined;
  if (NAME.test(name)) return "The names of a range get their numbers after the stem, so it cannot end in a digit.";
  return `${quoted(name)} is not a name. One starts with a letter, \`_\`, \`$\` or \`%\`, and goes on with letters, digits, \`_\` and \`$\`.`;
}

function editOf(mention: Mention, name: string, isRange: boolean): NameEdit {
  const { start, end, text, tree, parent, shift } = mention.site;
  if (isStem(mention) && !isRange) {
    // One name leaves its range, and is declared beside it: `.reg .b32 %r<9>, total;`.
    const after = tree.end(parent) + shift;
    return { start: after, end: after, text: `, ${name}`, name };
  }
  const whole = isRange && !isStem(mention) ? name + splitNumber(text)[1] : name;
  return { start, end, text: whole, name: whole };
}

/** Tries the edits: the checker must take the new name, and find it at exactly the edited places. */
function whyUnsafe({ module, report }: Names, edits: NameEdit[], merged: Edit, name: string): string | undefined {
  let growth = 0;
  const starts = edits.map((edit) => {
    growth += edit.text.length - (edit.end - edit.start);
    return edit.end + growth - edit.name.length;
  });
  if (module.length + growth > MAX_TEXT_LENGTH) return "The text would grow past its limit.";
  const edited = editModule(module, merged);
  const after = new Names(new Checker(false).check(edited, { fragment: report.inspector.environment.isFragment }));
  const clash = newProblem(report, after.report, FAULTS_OF_NAMING);
  if (clash) return clash;

  const lineOf = (offset: number): number => edited.position(offset).line;
  const mention = after.at(starts[0]);
  if (!mention) return `${quoted(name)} cannot stand on line ${lineOf(starts[0])}.`;
  const found = after.sameAs(mention);
  const expected = new Set(starts);
  const strangers = found.filter(({ site }) => !expected.delete(site.start));
  const declaration = strangers.find(isDeclaration);
  if (declaration) return `${quoted(name)} is already declared on line ${lineOf(declaration.site.start)}.`;
  if (strangers.length > 0) {
    const [{ site }] = strangers;
    return `${quoted(site.text)} on line ${lineOf(site.start)} means something else, which the new name would hide.`;
  }
  const [hidden] = expected;
  if (hidden !== undefined) return `On line ${lineOf(hidden)}, another ${quoted(name)} would hide the renamed one.`;
  // `.branchtargets L<3>` names labels without spelling them.
  return newProblem(report, after.report, ["undeclared"]);
}

function newProblem(before: Report, after: Report, codes: readonly Code[]): string | undefined {
  const [old, fresh] = [before, after].map((report) =>
    report.findings.flatMap(({ code }, index) => (codes.includes(code) ? [index] : [])),
  );
  if (fresh.length <= old.length) return undefined;
  const lines = new Set(old.map((index) => before.module.position(before.startOf(index)).line));
  const index = fresh.find((index) => !lines.has(after.module.position(after.startOf(index)).line)) ?? fresh[0];
  const { line, message } = after.problem(index);
  return after.findings[index].code === "undeclared" ? `Line ${line} would have an error: ${message}` : message;
}
