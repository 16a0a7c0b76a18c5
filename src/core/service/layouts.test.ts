import { expect, test } from "vitest";
import { DocumentService } from "./document-service.ts";

/** In `marked`, a `|` is the cursor. */
function layoutsAt(marked) {
  const service = new DocumentService();
  service.open(marked.replace("|", ""));
  return service.layouts({ start: marked.indexOf("|"), end: marked.indexOf("|") });
}

const summary = ({ title, registers }) => `${title}: ${registers?.map(({ name }) => name).join(" ") ?? "not drawn"}`;
const MMA = "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16";
const WGMMA = "wgmma.mma_async.sync.aligned.m64n8";

test.each([
  [`|${MMA} {d,e}, {a,b}, {c}, {0,0};`, "A: a b, B: c, C: 0 0, D: d e"],
  [`${MMA} {d,e}, {a,b}, {|c}, {0,0}`, "B: c, A: a b, C: 0 0, D: d e"],
  [`@p ${MMA} |acc, {a,b}, {c}, acc;`, "D: acc.x acc.y, A: a b, B: c, C: acc.x acc.y"],
  [`${MMA} {d}, {|a,b};`, "A: a b, B: b[0], C: c[0] c[1], D: d d[1]"],
  [`|${MMA}`, "A: a[0] a[1], B: b[0], C: c[0] c[1], D: d[0] d[1]"],
  ["ldmatrix.sync.aligned.m8n8.x2.b16 {%0, %1}, [|%2];", "Loaded rows: %0 %1"],
  ["|movmatrix.sync.aligned.m8n8.trans.b16 y, x;", "Source: x, Result: y"],
  [`|${WGMMA}k16.f16.f16.f16 {d,e}, x, y, 1, 1, 1, 0, 0;`, "D: d e"],
  [`|${WGMMA}k16.f16.f16.f16 {d,e}, {p,q,r,s}, y, 1, 1, 1, 0;`, "A: p q r s, D: d e"],
  [`|${WGMMA}k16.f16.f16.f16 {d,e}, x, y`, "D: d e"],
  [`|${WGMMA}k256.s32.b1.b1.and.popc {d,e,f,g}, x, y, 1;`, "D: not drawn"],
  ["|add.s32 a, b, c;", undefined],
  ["|mma.sync.aligned.m3n3k3 a, b, c;", undefined],
  ["|.reg .b32 a;", undefined],
])("%s", (marked, expected) => {
  expect(layoutsAt(marked)?.pictures.map(summary).join(", ")).toBe(expected);
});

test("a register knows its place in the source", () => {
  const marked = ".entry a() { ret; }\n.entry b() { |stmatrix.sync.aligned.m8n8.x1.b16 [p+16], {value}; }";
  const [{ registers, address }] = layoutsAt(marked).pictures;
  expect(marked.replace("|", "").slice(registers[0].span.start, registers[0].span.end)).toBe("value");
  expect(address).toBe("[p+16]");
});

test.each([
  ["{2, 1}", 2, undefined],
  ["{%rs1, 1}", 2, "The selector is not a valid constant; drawn for {0, 1}."],
])("the scale selector %s", (selector, firstThread, note) => {
  const mnemonic = "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0";
  const [first] = layoutsAt(`${mnemonic} d, a, b, c, s, |${selector}, t, {0, 0};`).pictures;
  expect([first.title, first.threadOf[0], first.note]).toEqual(["Scale of A", firstThread, note]);
});
