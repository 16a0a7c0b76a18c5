import { expect, test } from "vitest";
import { DocumentService } from "../../core/service/document-service.ts";
import { geometryOf } from "./geometry.ts";

const size = ({ rows, columns }) => `${rows}×${columns}`;

test.each([
  ["mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "a", "1×2", "8×8"],
  ["mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "b", "2×1", "8×8"],
  ["mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "d", "1×1", "8×8"],
  ["mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32", "a", "1×1", "8×4"],
  ["mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32", "b", "1×1", "4×8"],
  ["stmatrix.sync.aligned.m16n8.x1.trans.b8", "value", "2×1", "8×8"],
])("%s: %s has boxes of %s in tiles of %s", (text, role, ...expected) => {
  const service = new DocumentService();
  service.open(text);
  const { run, tile } = geometryOf(service.layouts({ start: 0, end: 0 }).pictures.find((each) => each.role === role));
  expect([run, tile].map(size)).toEqual(expected);
});
