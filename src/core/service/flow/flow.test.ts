import { expect, test } from "vitest";
import { DocumentService } from "../document-service.ts";

function opened(text) {
  const service = new DocumentService();
  service.open(text);
  const at = (word) => ({ start: text.indexOf(word), end: text.indexOf(word) });
  return { service, at, flow: (word, isWhole = false) => service.controlFlow(at(word), isWhole) };
}

const chain = (count) => Array.from({ length: count }, (_, i) => `L${i}: @p bra L${i + 1};`).join("\n");

test.each([
  [".version", "a", "entry"],
  ["A:", "a", "A"],
  ["exit", "a", "A"],
  [".global", "b", "entry"],
  ["// end", "b", "entry"],
])("at %s the graph is of %s, in block %s", (word, name, block) => {
  const { flow } = opened(
    ".version 9.0\n.entry a() { bra A;\nA: exit; }\n.global .b8 g;\n.entry b() { ret; }\n\n// end",
  );
  expect(flow(word)).toMatchObject({ name, selected: { name: block } });
});

test("a text without instructions has neither view", () => {
  const { service, at, flow } = opened(".version 9.0\n.func f();");
  expect([flow(".func"), service.registerPressure(at(".func"), false)]).toEqual([null, null]);
});

test("a neighbourhood stays until the selection reaches its rim", () => {
  const { flow } = opened(chain(500));
  const { drawing, shown } = flow("L200:");
  expect(shown).toBe(60);
  expect(drawing.nodes.filter(({ kind }) => kind === "hidden")).toHaveLength(2);
  expect(flow("L210:").drawing.id).toBe(drawing.id);
  expect(flow("L400:").drawing.nodes.map(({ name }) => name)).toContain("L400");
  expect(flow("L400:", true).shown).toBe(500);
});

test("a branch with thousands of targets gives a bounded reply", () => {
  const { flow } = opened(`.entry k() { T: .branchtargets L<3000>; brx.idx i, T;\n${chain(3000)} }`);
  const { drawing, selected } = flow("brx", true);
  expect(drawing.edges.length).toBeLessThan(200);
  expect([selected.to.total, selected.to.rows.length]).toEqual([3000, 100]);
});

test("a chart's columns keep the peak, and it lists what is live", () => {
  const filler = "brkpt;\n".repeat(1000);
  const { service, at } = opened(`${filler}mov.b32 a, 0;\nmov.b64 b, 0;\nst.u32 [b], a;\n${filler}`);
  const { columns, peak, live } = service.registerPressure(at("brkpt"), false);
  expect(Math.max(...columns.map(({ registers }) => registers))).toBe(3);
  expect(peak).toMatchObject({ line: 1003, text: "st.u32 [b], a" });
  expect(live.rows.map(({ name }) => name)).toEqual(["b", "a"]);
  expect(service.registerPressure(at("mov.b64"), true).live.rows).toEqual([{ name: "a", size: 1 }]);
});
