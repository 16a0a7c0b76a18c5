import { expect, test } from "vitest";
import { DocumentService } from "../../core/service/document-service.ts";
import { litBy } from "./focus.ts";

const LOAD = "ldmatrix.sync.aligned.m8n8.x2.trans.b16 {x, y}, [p];";
const BITS = "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {d, e}, {a}, {b}, {0, 0};";
const GROUP = "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 d, x, y";

test.each([
  [LOAD, { kind: "thread", thread: 9 }, "Thread 9: rows 2–3 × column 2; gives the address of row 1 of matrix 2"],
  [LOAD, { kind: "thread", thread: 16 }, "Thread 16: rows 0–1 × column 4; its address selects no row"],
  [LOAD, { kind: "register", role: "result", index: 1 }, "y: matrix 2, rows 0–7 × columns 0–7"],
  [
    LOAD,
    { kind: "cell", role: "result", cell: 74 },
    "matrix 2, row 1, column 2: thread 8, y, bits 16–31; thread 9 gives the row's address",
  ],
  [BITS, { kind: "cell", role: "a", cell: 161 }, "A, row 1, column 33: thread 5, a, bit 1"],
  [BITS, { kind: "register", role: "d", index: 1 }, "e: D, rows 0–7 × columns 1, 3, 5, 7"],
  [
    "mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16",
    { kind: "thread", thread: 21 },
    "Thread 21, in product 2: A row 5 × columns 0–3; B rows 0–3 × column 5; C row 5 × columns 0–7; D row 5 × columns 0–7",
  ],
  [GROUP, { kind: "thread", thread: 37 }, "Thread 37 (warp 1, lane 5): D rows 17, 25 × columns 2–3, 10–11, …, 58–59"],
])("%s at %j", (text, target, readout) => {
  const service = new DocumentService();
  service.open(text);
  expect(litBy(target, service.layouts({ start: 0, end: 0 }).pictures).readout).toBe(readout);
});
