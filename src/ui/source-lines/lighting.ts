// Lights, in an editor, the other instructions from the selected one's source line.
import { create } from "zustand";
import type { Span } from "../../core/service/index.ts";
import type { PtxEditor } from "../editor/PtxEditor.ts";
import type { Service } from "../service/connection.ts";
import { watch } from "../service/query.ts";
import { onChange } from "../store.ts";
import "./source-lines.css";

/** Which link of the `inlined_at` chain is lit. Each selection starts from its own line. */
export const useLitFrame = create(() => ({ frame: 0 }));
onChange(["selection"], () => useLitFrame.setState({ frame: 0 }));

const MARK = { className: "same-line", linesDecorationsClassName: "same-line-bar", isWholeLine: true };

/** Returns what stops it. */
export function lightSameLine(
  editor: PtxEditor,
  keys: Parameters<typeof watch>[0],
  request: (service: Service, frame: number) => Promise<Span[]>,
): () => void {
  const marks = editor.monaco.createDecorationsCollection();
  const query = watch(
    ["selection", ...keys],
    (service) => request(service, useLitFrame.getState().frame),
    (spans) => marks.set(spans.map((span) => ({ range: editor.rangeOf(span), options: MARK }))),
  );
  const unsubscribe = useLitFrame.subscribe(query.refresh);
  return () => {
    query.stop();
    unsubscribe();
    marks.clear();
  };
}
