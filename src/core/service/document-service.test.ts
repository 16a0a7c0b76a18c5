import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PROPERTY_OPTIONS } from "../../../tools/testing/arbitraries.ts";
import { check, parse, print, toJSON } from "../index.ts";
import { DocumentService } from "./document-service.ts";

const example = (name) => readFileSync(new URL(`../../../examples/${name}.ptx`, import.meta.url), "utf8");
const cursor = (start) => ({ start, end: start });
const cut = (text, { start, end }) => text.slice(start, end);
const applied = (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end);
const label = ({ field, kind, preview }) => [field, kind, preview].filter(Boolean).join(" ");

function opened(text) {
  const service = new DocumentService();
  service.open(text);
  return service;
}

/** In `marked`, a `|` is the cursor. */
function atCursor(marked) {
  const text = marked.replace("|", "");
  return { text, service: opened(text), selection: cursor(marked.indexOf("|")) };
}

test.each([
  ["red|ux.sync.u32.add %r1,%r2,-1;", "instruction redux.sync.u32.add %r1,%r2,-1;", "redux.sync.add.u32 %r1, %r2, -1;"],
  ["redux.sync.u32|.add %r1,%r2,-1;", "op .add", ".add"],
  ["redux.sync /* é */ .u3|2.add %r1,%r2,-1;", "type .u32", ".u32"],
  ["future.a.b|c x;", "modifier .bc", ".bc"],
  ["ld.u32 %r1,[a + 1|6];", "offset integer 16", "16"],
  ["future %r1|,[a];", "name %r1", "%r1"],
  ["exit;\nret ;|\n", "instruction ret;", "ret;"],
  ["{\nret;\n|\nexit;\n}", "instruction ret;", "ret;"],
  ["future a, /* é */ |b;", "name b", "b"],
  ["future a, /* |é */ b;", "comment /* é */", "/* é */"],
  [".entry k|(){}", "parameters ()", "()"],
  ["ret;\n?|?", "unparsed ??", "??"],
])("the cursor in %j", (marked, row, canonical) => {
  const { service, selection } = atCursor(marked);
  const { rows, selected } = service.treeRows(selection, 0, 100);
  expect(label(rows[selected])).toBe(row);
  expect(cut(service.canonicalText("canonical"), service.canonicalSpan(selection, "canonical"))).toBe(canonical);
});

test.each(["canonical", "compact"])("every node is found again from its %s text", (style) => {
  const service = opened(example("tma"));
  const printed = service.canonicalText(style);
  let selection = service.treeCommand(cursor(0), { type: "move", by: -1 });
  let visited = 0;
  for (let before = ""; JSON.stringify(selection) !== before; visited++) {
    before = JSON.stringify(selection);
    const { rows, selected } = service.treeRows(selection, visited, 1);
    expect(selected).toBe(visited);
    const span = service.canonicalSpan(selection, style);
    if (!["opcode", "form"].includes(rows[0].field) && span.start < span.end) {
      expect(service.nodeInCanonical(span, style)).toMatchObject({ start: selection.start, end: selection.end });
      if (rows[0].open === undefined) expect(cut(printed, span).replace(/\s+/g, " ")).toBe(rows[0].preview);
    }
    if (rows[0].open === false) service.treeCommand(selection, { type: "in" });
    selection = service.treeCommand(selection, { type: "move", by: 1 });
  }
  expect(visited).toBeGreaterThan(400);
});

test("the way to the cursor closes behind it, and what the user opened stays open across edits", () => {
  const text = ".entry a(){\nret;\n}\n.entry b(){\nexit;\n}";
  const service = opened(text);
  const openRows = (at) => service.treeRows(cursor(at), 0, 100).rows.flatMap((row) => (row.open ? row.preview : []));
  expect(openRows(text.indexOf("exit"))).toEqual([".entry b", "1 item", "exit;"]);
  expect(openRows(text.indexOf("ret"))).toEqual([".entry a", "1 item", "ret;"]);
  service.treeCommand(cursor(text.indexOf("exit")), { type: "out" });
  service.edit([
    { ...cursor(text.indexOf(".entry b")), text: ".visible " },
    { ...cursor(0), text: "// new\n" },
  ]);
  expect(openRows(0)).toEqual([".entry b", "1 item"]);
});

test.each([
  ["%R1, %r2", ["%r1,%r2", "%r1 ,\t%r2"]],
  ["label", ["top:", "Label"]],
  ["arithmetic", ["redux"]],
  ["op", ["op", ".add"]],
  ["[", []],
  [" ", []],
])("search for %j", (query, expected) => {
  const text = "top:\nredux.sync.add.u32 %r1,%r2,-1;\nfuture %r1 ,\t%r2; // Label";
  const service = opened(text);
  expect(service.countMatches(query, cursor(0)).total).toBe(expected.length);
  let at = cursor(text.length);
  for (const [index, match] of expected.entries()) {
    at = service.findNode(query, at, 1);
    expect([cut(text, at), service.countMatches(query, at).current]).toEqual([match, index + 1]);
  }
  expect(service.findNode(query, cursor(0), -1)).toEqual(expected.length > 0 ? at : undefined);
});

test.each([
  ["@!p cvta.u64.global a, |b;", "@!p cvta .global .u64 a b", "b", false],
  ["cvta.u7|.x a;", "cvta .u7 .x a", ".x", true],
])("the anatomy of %j", (marked, texts, selected, isFaulty) => {
  const { service, selection } = atCursor(marked);
  const { parts: all, problems } = service.anatomy(selection);
  const parts = all.filter(({ state }) => state === "written");
  expect(parts.map((part) => part.text).join(" ")).toBe(texts);
  expect(parts.find((part) => part.selected).text).toBe(selected);
  expect(problems.length > 0).toBe(isFaulty);
});

test("of many problems, those around an offset are given", () => {
  const { rows, total } = opened("?;\n".repeat(1000)).problemsAround(3 * 700, 8);
  expect([total, rows.length]).toEqual([1000, 8]);
  expect(rows.map(({ line }) => line)).toContain(701);
});

test.each(["", example("tma")])("the export is what toJSON gives (%#)", async (text) => {
  expect(JSON.parse(await opened(text).treeJson().text())).toEqual(toJSON(parse(text)));
});

const SNIPPETS = [
  ...["", "", "\n", "\n\n", ";", "{", "}", "(", ")", ",", '"', "/*", "*/", "//", "é😀", "\ufeff", "\0", "%r99", "x:"],
  ...[".version 7.0\n", ".global .u32 retarget;\n", ".entry k(){\n", "redux.sync.u32.add %r1,%r2,-1;"],
];
const step = fc.record({
  edits: fc.array(
    fc.record({ at: fc.nat(), removed: fc.constantFrom(0, 0, 1, 7, 90, 2000), text: fc.constantFrom(...SNIPPETS) }),
    { minLength: 1, maxLength: 3 },
  ),
  cursorAt: fc.nat(),
  // Edits pile up between questions.
  asks: fc.boolean(),
});

function batchOf(edits, length) {
  let bound = length;
  return edits
    .map((edit) => ({ ...edit, start: edit.at % (length + 1) }))
    .sort((a, b) => b.start - a.start)
    .map(({ start, removed, text }) => {
      const end = Math.min(start + removed, bound);
      bound = start;
      return { start, end, text };
    });
}

test("any series of edits leaves what a fresh document has", () => {
  const starts = fc.constantFrom(example("tma"), example("warp-reduce"), "ret;\nexit;\n", "");
  const styles = fc.constantFrom("canonical", "compact");
  const property = fc.property(starts, styles, fc.array(step, { maxLength: 12 }), (start, style, steps) => {
    let text = start;
    const service = opened(text);
    let shown = service.canonicalChange(style);
    for (const { edits, cursorAt, asks } of steps) {
      const batch = batchOf(edits, text.length);
      text = batch.reduce(applied, text);
      service.edit(batch);
      if (!asks) continue;

      const change = service.canonicalChange(style);
      if (change !== undefined) shown = typeof change === "string" ? change : applied(shown, change);
      expect(shown).toBe(print(parse(text), { style }));
      const fragment = service.summary().isFragment;
      const { rows } = service.problems(0, 1e6);
      // Text that has stopped looking like PTX gets one message from the page, and all of them from the library.
      const expected =
        rows[0]?.code === "not-ptx" ? opened(text).problems(0, 1e6).rows : check(parse(text), { fragment });
      const plain = ({ severity, code, message, start, end, line, column }) => ({
        severity,
        code,
        message,
        start,
        end,
        line,
        column,
      });
      expect(rows).toEqual(expected.map(plain));

      const selection = cursor(cursorAt % (text.length + 1));
      const answers = (asked) => [
        asked.summary(),
        asked.treeRows(selection, 0, 1e6),
        asked.anatomy(selection),
        asked.canonicalSpan(selection, style),
        asked.nodeInCanonical(cursor(cursorAt % (shown.length + 1)), style),
        asked.countMatches("name", selection),
      ];
      expect(JSON.stringify(answers(service))).toBe(JSON.stringify(answers(opened(text))));
    }
  });
  fc.assert(property, PROPERTY_OPTIONS);
});
