import type { Fix } from "../../core/service/index.ts";
import { notify } from "../notices/notices.ts";
import { source } from "../source/document.ts";
import { usePlayground } from "../store.ts";

/** One undoable edit. `version` is the document's when the fix was asked for: its offsets fit no other. */
export function applyFix({ edits }: Fix, version: number): void {
  if (version !== usePlayground.getState().version) {
    notify({ topic: "replaced", message: "The text has changed since that fix was offered, so it was not applied." });
    return;
  }
  const { monaco } = source;
  monaco.pushUndoStop();
  monaco.executeEdits(
    "fix",
    edits.map((edit) => ({ range: source.rangeOf(edit), text: edit.text, forceMoveMarkers: true })),
  );
  monaco.pushUndoStop();
}
