/** F6 and Shift+F6 move among the panes, also out of an editor. */
export function cycleFocus(event: KeyboardEvent): void {
  if (event.key !== "F6") return;
  event.preventDefault();
  const areas = [...document.querySelectorAll("[data-area]")];
  const current = areas.findIndex((area) => area.contains(document.activeElement));
  const next = areas.at(event.shiftKey ? Math.max(current, 0) - 1 : (current + 1) % areas.length);
  const content = next?.querySelector<HTMLElement>(".editor [aria-multiline], .virtual-list");
  (content ?? next?.querySelector<HTMLElement>("[aria-selected=true], input, button"))?.focus();
}
