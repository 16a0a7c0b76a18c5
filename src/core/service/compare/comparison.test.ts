import { expect, test } from "vitest";
import { DocumentService } from "../document-service.ts";

const OPTIONS = { side: "before", showsAll: false, isUnified: false };
const stores = Array.from({ length: 12 }, (_, i) => `st.u32 [a+${i}], %r1;`);
const kernel = (name, lines) => `.entry ${name}()\n{\n${lines.join("\n")}\n}\n`;
const OLD = kernel("same", ["ret;"]) + kernel("k", stores) + kernel("gone", []);
const NEW = kernel("same", ["ret;"]) + kernel("k", stores.with(6, "st.u32 [a+6], %r2;"));

function compared(second = OLD) {
  const service = new DocumentService();
  service.open(NEW);
  service.compareWith(second);
  return service;
}

const marked = (line) => line?.marks.map((mark) => line.text.slice(...mark)).join() ?? "none";
const brief = (row) =>
  row.kind === "differs" ? `${marked(row.before)}|${marked(row.after)}` : (row.count ?? row.kind[0]);

test.each([
  ["context and folds", {}, "h 5 e e e %r1|%r2 e e e 3 h |none |none |none"],
  ["swapped", { side: "after" }, "h 5 e e e %r2|%r1 e e e 3 h none| none| none|"],
  ["one column", { isUnified: true }, "h 5 e e e %r1|none none|%r2 e e e 3 h |none |none |none"],
  ["all lines", { showsAll: true }, "h e e e e e e e e %r1|%r2 e e e e e e h |none |none |none"],
])("rows: %s", (_name, options, expected) => {
  const { rows } = compared().compareRows({ ...OPTIONS, ...options }, 0, 99);
  expect(rows.map(brief).join(" ")).toBe(expected);
});

test("steps go round, and a row and its statement find each other", () => {
  const service = compared();
  const steps = [
    [0, 1],
    [5, 1],
    [11, 1],
    [5, -1],
    [6, -1],
  ];
  expect(steps.map(([from, step]) => service.compareStep(OPTIONS, from, step))).toEqual([5, 11, 5, 11, 5]);
  const { span, change } = service.compareDetail(OPTIONS);
  expect([NEW.slice(span.start, span.end), change]).toEqual(["st.u32 [a+6], %r2;", 1]);
  expect(service.compareRowAt(OPTIONS, span.start + 3)).toBe(5);
});

test("it follows edits, and looks inside a wrapper", () => {
  const service = compared(`Look:\n\`\`\`ptx\n${OLD}\`\`\``);
  const statuses = () => service.compareOverview(OPTIONS).units.map(({ status }) => status);
  expect(statuses()).toEqual(["equal", "equal", "changed", "removed"]);
  const start = NEW.indexOf("%r2");
  service.edit([{ start, end: start + 3, text: "%r1" }]);
  expect(statuses()).toEqual(["equal", "equal", "equal", "removed"]);
});
