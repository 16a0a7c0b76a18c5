import { extract } from "../../extract/extract.ts";
import { type Module, parse } from "../../syntax/module.ts";
import { Comparison } from "./comparison.ts";
import type { CompareOptions } from "./types.ts";

/** The text that the source is compared with. It is not parsed until someone asks. */
export class SecondText {
  private read: { module: Module; note?: string } | undefined;
  private last: Comparison | undefined;

  constructor(private readonly text: string) {}

  private get content() {
    if (!this.read) {
      const [piece, another] = extract(this.text);
      const note = piece && [...piece.notes, another ? "Only the first piece is compared." : ""].join(" ");
      this.read = { module: parse(piece?.text ?? this.text), note };
    }
    return this.read;
  }

  against(source: Module, options: CompareOptions): Comparison {
    if (this.last?.source !== source || JSON.stringify(this.last.options) !== JSON.stringify(options)) {
      this.last = new Comparison(source, this.content.module, options);
    }
    return this.last;
  }

  /** `note` says how the PTX was taken out of the text, if it was. */
  overview(source: Module, options: CompareOptions) {
    const { units } = this.against(source, options);
    return { units, changes: units.reduce((sum, { changes }) => sum + changes, 0), note: this.content.note };
  }
}

export const isDiff = (text: string): boolean => extract(text).some(({ side }) => side !== undefined);
