import { expect, test } from "vitest";
import { DocumentService } from "./document-service.ts";

const TEXT = `.func _Z1zv() { ret; }
.entry k10() { .shared .b8 s[8]; ld.global.u32 a, [p]; add.s32 a, a, 1; ld.global.u32 b, [q]; }
.entry k9() { ret; ret; }
`;
const service = new DocumentService();
service.open(TEXT);
service.readKernelNames([["_Z1zv", "z(void)", "z()"]]);
const at = (text) => ({ start: TEXT.indexOf(text), end: TEXT.indexOf(text) });

test.each([
  [{ filter: "" }, ["_Z1zv", "k10", "k9"], 2],
  [{ filter: "", sort: { by: "name", isDescending: false } }, ["k9", "k10", "_Z1zv"], 0],
  [{ filter: "", sort: { by: "instructions", isDescending: true } }, ["k10", "k9", "_Z1zv"], 1],
  [{ filter: " VOID z" }, ["_Z1zv"], -1],
])("rows for %j", (query, names, chosen) => {
  const window = service.kernelRows(query, at("k9"), 0, 10);
  expect([window.rows.map(({ name }) => name), window.chosen]).toEqual([names, chosen]);
});

test.each([
  ["k10", 1, "ld.global.u32 a", 1],
  ["u32 a", 1, "ld.global.u32 b", 2],
  ["[q]", 1, "ld.global.u32 a", 1],
  ["[q]", -1, "ld.global.u32 a", 1],
  ["[p]", -1, "ld.global.u32 b", 2],
])("a step from %s by %i", (from, step, reached, index) => {
  const [{ group }] = service.kernelDetail(at(from)).accesses;
  const span = service.stepInGroup(at(from), group, step);
  expect(span.start).toBe(at(reached).start);
  expect(service.kernelDetail(span, group).place).toEqual({ index, total: 2 });
});
