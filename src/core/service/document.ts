import { Checker } from "../check/checker.ts";
import type { Report } from "../check/report.ts";
import { editModule } from "../syntax/edit.ts";
import { type Module, parse } from "../syntax/module.ts";
import { type Batch, mergeEdits } from "./edits.ts";
import { Outline } from "./outline.ts";
import { bindingsOf, unlessForeign } from "./pastes.ts";
import { isFragment } from "./summary.ts";
import type { CheckAs } from "./types.ts";

/** One text and what follows from it. Edits wait, and are parsed together when someone next asks. */
export class Document {
  private parsed: Module;
  private waiting: Batch[] = [];
  private readonly checker = new Checker();
  private lastOutline: Outline | undefined;
  private lastReport: Report | undefined;

  constructor(
    text: string,
    private setting: CheckAs = {},
  ) {
    this.parsed = parse(text);
  }

  get checkAs(): CheckAs {
    return this.setting;
  }

  set checkAs(setting: CheckAs) {
    this.setting = setting;
    this.lastReport = undefined;
  }

  edit(batch: Batch): void {
    if (batch.length > 0) this.waiting.push(batch);
  }

  get module(): Module {
    if (this.waiting.length > 0) {
      this.parsed = editModule(this.parsed, mergeEdits(this.parsed, this.waiting));
      this.waiting = [];
    }
    return this.parsed;
  }

  get outline(): Outline {
    const { module } = this;
    if (this.lastOutline?.module !== module) this.lastOutline = new Outline(module);
    return this.lastOutline;
  }

  get report(): Report {
    const { module } = this;
    if (this.lastReport?.module !== module) {
      const options = { ...this.setting, fragment: isFragment(module), bindings: bindingsOf(module) };
      this.lastReport = unlessForeign(this.checker.check(module, options));
    }
    return this.lastReport;
  }
}
