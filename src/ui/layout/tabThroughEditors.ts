/**
 * An editor keeps Tab for indenting, so tabbing across the page would end there and change the text.
 * Tab goes on through an editor that it or F6 has just entered, and leaves one after Escape.
 */
export function tabThroughEditors(): () => void {
  let isPassing = false;
  function onKey(event: KeyboardEvent) {
    if (event.key === "Shift") return;
    const isInEditor = event.target instanceof Element && event.target.matches(".editor [aria-multiline]");
    if (event.key !== "Tab") isPassing = event.key === "Escape" || event.key === "F6";
    else if (!isInEditor) isPassing = true;
    else if (isPassing) event.stopPropagation();
  }
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", () => (isPassing = false), options);
  return () => listening.abort();
}
