import type { monaco } from "../editor/monaco.ts";
import type { Model } from "../editor/PtxEditor.ts";

interface Entry {
  model: Model;
  view: monaco.editor.ICodeEditorViewState | null;
}

/** Each may be a large module, so only a few are kept. */
const MAX_EARLIER = 4;

/** Carries undo and redo across the large edits that are made by swapping the editor's model. */
export class ModelHistory {
  private readonly earlier: Entry[] = [];
  private readonly later: Entry[] = [];

  constructor(private readonly editor: monaco.editor.ICodeEditor) {
    editor.onDidChangeModelContent(({ isUndoing, isRedoing }) => isUndoing || isRedoing || discard(this.later));
  }

  push(model: Model, keep = MAX_EARLIER): void {
    this.swap({ model, view: null }, this.earlier);
    discard(this.later);
    discard(this.earlier, this.earlier.length - keep);
  }

  back(): boolean {
    return this.swap(this.earlier.pop(), this.later);
  }

  forward(): boolean {
    return this.swap(this.later.pop(), this.earlier);
  }

  private swap(next: Entry | undefined, keepIn: Entry[]): boolean {
    if (!next) return false;
    const { editor } = this;
    const focused = editor.hasTextFocus();
    keepIn.push({ model: editor.getModel() as Model, view: editor.saveViewState() });
    editor.setModel(next.model);
    editor.restoreViewState(next.view);
    if (focused) editor.focus();
    return true;
  }
}

function discard(entries: Entry[], count = entries.length): void {
  for (const { model } of entries.splice(0, count)) model.dispose();
}
