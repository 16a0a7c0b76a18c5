import { monaco } from "../editor/monaco.ts";
import { watch } from "../service/query.ts";
import { source } from "./document.ts";

/** Monaco draws no more than this, so of a longer list it gets those around the view. */
const MAX_MARKS = 500;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

export function watchProblemMarks(): () => void {
  let partial = false;
  const query = watch(
    [],
    (service) => {
      const [visible] = source.monaco.getVisibleRanges();
      return service.problemsAround(visible ? source.spanOf(visible).start : 0, MAX_MARKS);
    },
    ({ rows, total }) => {
      partial = rows.length < total;
      const marks = rows.map(({ severity, message, code, ...span }) => {
        return { ...source.rangeOf(span), severity: SEVERITIES[severity], message, code };
      });
      monaco.editor.setModelMarkers(source.model, "ptx", marks);
    },
  );
  const scrolling = source.monaco.onDidScrollChange(() => partial && query.refresh());
  return () => {
    query.stop();
    scrolling.dispose();
  };
}
