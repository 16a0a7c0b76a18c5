import { expect, test } from "vitest";
import { decodeLink } from "../link/link.ts";
import { DocumentService } from "./document-service.ts";

const TEXT = ".version 8.0\n.entry a() {}\n// é\n.entry k() {\n.loc 1 1 1\nmov.u32  %r1,77; // b\n}\n";

function share(part, picked) {
  const service = new DocumentService();
  service.open(TEXT);
  const start = TEXT.indexOf(picked);
  return service.makeLink(part, { selection: { start, end: start + picked.length }, view: { tab: "x" } }, "");
}

test.each([
  ["whole", TEXT],
  ["instruction", "mov.u32  %r1,77;"],
  ["function", TEXT.replace(".entry a() {}\n", "")],
  ["stripped", ".version 8.0\n.entry a()\n{\n}\n.entry k()\n{\n    mov.u32 %r1, 77;\n}\n"],
])("a link to a part keeps the selection and the view: %s", (part, text) => {
  const selection = { start: text.indexOf("77"), end: text.indexOf("77") + 2 };
  expect(decodeLink(share(part, "77").value).value).toEqual({ text, selection, view: { tab: "x" } });
});

test.each(["instruction", "function"])("the header lies in no %s", (part) => {
  expect(share(part, "8.0")).toBeUndefined();
});
