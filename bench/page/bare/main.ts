// The yardstick: the page's Monaco features and its first text, with no language, no other pane and no parser.
import value from "../../../examples/tma.ptx?raw";
import { monaco } from "../../../src/ui/editor/monaco.ts";

monaco.editor.create(document.querySelector("section") as HTMLElement, { value, minimap: { enabled: false } });
