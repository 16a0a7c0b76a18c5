import type { CanonicalChange, Span } from "../../core/service/index.ts";
import { OUTPUT_LANGUAGE } from "../editor/language.ts";
import { createModel, PtxEditor } from "../editor/PtxEditor.ts";
import { ask, type Service } from "../service/connection.ts";
import { watch } from "../service/query.ts";
import { lightSameLine } from "../source-lines/lighting.ts";
import { select, usePlayground } from "../store.ts";

export const canonical = new PtxEditor({
  language: OUTPUT_LANGUAGE,
  ariaLabel: "Regenerated PTX, read-only",
  readOnly: true,
  readOnlyMessage: { value: "This text is regenerated. Edit the source instead." },
});

canonical.monaco.onDidChangeCursorSelection(async ({ source }) => {
  // "api" is the cursor following the selection; the others are the text changing under it.
  if (["api", "model", "modelChange"].includes(source)) return;
  const { style, omit } = usePlayground.getState();
  const node = await ask((service) => service.nodeInCanonical(canonical.pick, style, omit));
  if (node) select(node, "canonical");
});

function apply(change: CanonicalChange): void {
  const { model } = canonical;
  if (typeof change === "string") {
    canonical.monaco.setModel(createModel(change, OUTPUT_LANGUAGE));
    model.dispose();
  } else if (change) {
    model.applyEdits([{ range: canonical.rangeOf(change), text: change.text }]);
  }
}

async function update(service: Service) {
  const { style, omit, selection } = usePlayground.getState();
  // Each change builds on the last, so none is dropped, stale or not.
  const applied = service.canonicalChange(style, omit).then(apply);
  const [span] = await Promise.all([service.canonicalSpan(selection, style, omit), applied]);
  return span;
}

function follow(span: Span | undefined): void {
  // What is hidden has an empty span, at the start of a line that is not it.
  canonical.markSelected(span && span.end > span.start ? span : undefined);
  const followsOwnCursor = usePlayground.getState().selectedIn === "canonical" && canonical.monaco.hasTextFocus();
  if (span && !followsOwnCursor) canonical.goTo(span);
}

function start() {
  const selected = watch(["style", "omit", "selection"], update, follow, "first");
  const pointed = watch(
    ["style", "omit", "pointed"],
    async (service) => {
      const { style, omit, pointed } = usePlayground.getState();
      return pointed && service.canonicalSpan(pointed, style, omit);
    },
    (span) => canonical.markPointed(span),
  );
  const stopLighting = lightSameLine(canonical, ["style", "omit"], (service, frame) => {
    const { selection, style, omit } = usePlayground.getState();
    return service.sameLineInCanonical(selection, frame, style, omit);
  });
  return [selected.stop, pointed.stop, stopLighting];
}

export const mountCanonicalEditor = (host: HTMLDivElement) => canonical.mount(host, start);
