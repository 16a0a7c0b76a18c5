import { ImportBar } from "../import/ImportBar.tsx";
import { Pane } from "../layout/Pane.tsx";
import "../problems/quickFixes.ts";
import { watch } from "../service/query.ts";
import { lightSameLine } from "../source-lines/lighting.ts";
import { currentSelection, onChange, usePlayground } from "../store.ts";
import { source } from "./document.ts";
import { watchProblemMarks } from "./problemMarks.ts";

function start() {
  source.reveal(currentSelection());
  const selected = watch(
    ["selection"],
    (service) => service.nodeAt(currentSelection()),
    (node) => source.markSelected(node),
  );
  const stopPointing = onChange(["pointed"], () => source.markPointed(usePlayground.getState().pointed));
  const stopLighting = lightSameLine(source, [], (service, frame) => service.sameLine(currentSelection(), frame));
  return [selected.stop, stopLighting, stopPointing, watchProblemMarks()];
}

const mount = (host: HTMLDivElement) => source.mount(host, start);

export function SourcePane() {
  return (
    <Pane id="source">
      <ImportBar />
      <div className="editor-host" ref={mount} />
    </Pane>
  );
}
