import { encodeNodes } from "../nodes/encode.ts";
import type { ModuleNode, Node } from "../nodes/nodes.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Module, parse } from "../syntax/module.ts";
import { STATEMENTS } from "../syntax/shapes.ts";
import { Mnemonics } from "./mnemonics.ts";
import type { Omissions } from "./omissions.ts";
import { type Sink, TextSink, type Token, TokenSink } from "./sinks.ts";
import { printAlone, printStatements } from "./statements.ts";
import { Writer } from "./writer.ts";

export type PrintStyle = "canonical" | "compact";

export interface PrintOptions {
  readonly style?: PrintStyle;
  readonly omit?: Omissions;
}

export interface TokenOptions extends PrintOptions {
  /** With whitespace tokens, which is the default, the tokens' texts join into exactly what `print` gives. */
  readonly spaced?: boolean;
}

export type Printable = Module | ModuleNode | Node;

export class Printer {
  private readonly mnemonics = new Mnemonics();

  constructor(
    private readonly style: PrintStyle = "canonical",
    private readonly omit?: Omissions,
  ) {
    if (style !== "canonical" && style !== "compact") {
      throw new TypeError(`The style is "canonical" or "compact", not ${JSON.stringify(style)}.`);
    }
  }

  /** Whole lines. A module's text is its chunks' texts, one after another. */
  printChunk({ tree, firstNode, endNode }: Pick<Chunk, "tree" | "firstNode" | "endNode">, sink: Sink): void {
    const writer = new Writer(tree, sink, this.style === "compact", this.mnemonics, this.omit);
    printStatements(writer, firstNode, endNode);
    writer.endLine();
  }

  print(subject: Printable, sink: Sink): void {
    if (subject instanceof Module) {
      for (const chunk of subject.chunks) this.printChunk(chunk, sink);
    } else if (subject?.kind === "module") {
      this.printChunk(encodeNodes(subject.statements, STATEMENTS), sink);
    } else {
      const { tree, firstNode } = encodeNodes([subject]);
      const writer = new Writer(tree, sink, this.style === "compact", this.mnemonics, this.omit);
      printAlone(writer, firstNode, STATEMENTS.kinds.includes(tree.kind(firstNode)));
    }
  }
}

/** A module ends with a line break; a node does not. */
export function print(subject: Printable, options: PrintOptions = {}): string {
  const sink = new TextSink(subject instanceof Module ? subject.length + (subject.length >> 3) : 0);
  new Printer(options.style, options.omit).print(subject, sink);
  return sink.text();
}

export function tokens(subject: Printable, options: TokenOptions = {}): Token[] {
  const sink = new TokenSink(options.spaced ?? true);
  new Printer(options.style, options.omit).print(subject, sink);
  return sink.tokens;
}

/** The module that the data describes. Its text, which spans and diagnostics refer to, is the canonical one. */
export function fromJSON(data: ModuleNode): Module {
  if (data?.kind !== "module") throw new TypeError('Expected what `toJSON` gives: an object whose `kind` is "module".');
  return parse(print(data));
}
