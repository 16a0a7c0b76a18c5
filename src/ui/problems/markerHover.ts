import { demangle } from "../demangle/demangler.ts";
import type { PtxEditor } from "../editor/PtxEditor.ts";
import { CODE_SPAN } from "./Message.tsx";

function codeElement(text: string): HTMLElement {
  const code = document.createElement("code");
  code.textContent = text;
  demangle(text, "brief").then((readable) => {
    if (readable !== text) code.textContent = readable;
  });
  return code;
}

/**
 * Monaco shows a marker's message as plain text and has no option for more, so its backquoted parts become code
 * once the hover is drawn. Only text nodes are made, so nothing in a message can be taken for markup.
 */
export function formatMarkerHovers({ element, monaco }: PtxEditor): () => void {
  const observer = new MutationObserver(() => {
    for (const message of element.querySelectorAll(".marker-message > span:first-child:not(.prose)")) {
      const parts = message.textContent.split(CODE_SPAN);
      message.classList.add("prose");
      message.replaceChildren(...parts.map((part, index) => (index % 2 ? codeElement(part) : part)));
      // Monaco fades the problem's code below a readable contrast.
      (message.nextElementSibling as HTMLElement | null)?.style.setProperty("opacity", "0.75");
    }
    // It would only repeat the message, unformatted, and no option turns it off.
    for (const action of element.querySelectorAll(".status-bar .action-container")) {
      if (action.textContent.startsWith("View Problem")) action.remove();
    }
  });
  // Each model gets a new layer of widgets.
  function observe() {
    observer.disconnect();
    const widgets = element.querySelector(".overflowingContentWidgets");
    if (widgets) observer.observe(widgets, { childList: true, subtree: true });
  }
  observe();
  const swapping = monaco.onDidChangeModel(observe);
  return () => {
    observer.disconnect();
    swapping.dispose();
  };
}
