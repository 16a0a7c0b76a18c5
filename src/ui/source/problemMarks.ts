import type { Problem } from "../../core/service/index.ts";
import { monaco } from "../editor/monaco.ts";
import { formatMarkerHovers } from "../problems/markerHover.ts";
import { ask } from "../service/connection.ts";
import { watch } from "../service/query.ts";
import { select } from "../store.ts";
import { source } from "./document.ts";

/** Monaco draws no more than this, so of a longer list it gets those around the view. */
const MAX_MARKS = 500;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

function mark(problems: Problem[]): void {
  const marks = problems.map(({ severity, message, code, ...span }) => {
    return { ...source.rangeOf(span), severity: SEVERITIES[severity], message, code };
  });
  monaco.editor.setModelMarkers(source.model, "ptx", marks);
}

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
      mark(rows);
    },
  );
  const scrolling = source.monaco.onDidScrollChange(() => partial && query.refresh());
  const stopFormatting = formatMarkerHovers(source);
  return () => {
    query.stop();
    scrolling.dispose();
    stopFormatting();
  };
}

/** Monaco's own command would go round the marks that it holds. */
async function goToProblem(step: 1 | -1): Promise<void> {
  const found = await ask(async (service) => {
    const problem = await service.stepToProblem(source.selection.start, step);
    return problem && { problem, around: await service.problemsAround(problem.start, MAX_MARKS) };
  });
  if (!found) return;
  mark(found.around.rows);
  select({ start: found.problem.start, end: found.problem.end });
  // Monaco turns marks into decorations a moment later.
  setTimeout(() => source.monaco.trigger("page", "editor.action.showHover", { focus: "noAutoFocus" }));
}

const { Alt, Shift } = monaco.KeyMod;
const { F8 } = monaco.KeyCode;
for (const [label, step, key] of [
  ["Next problem", 1, F8],
  ["Previous problem", -1, Shift | F8],
] as const) {
  source.monaco.addAction({ id: label, label, keybindings: [key, Alt | key], run: () => goToProblem(step) });
}
