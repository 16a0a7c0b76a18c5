import { describe, expect, test } from "vitest";
import { spell } from "../../isa/spelling.ts";
import { FORMS } from "../../isa/table.ts";
import { optionsOf } from "../choices.ts";
import { fragmentsOf, layoutsOf } from "./index.ts";

// The second source: shape:stride figures of CuTe, in NVIDIA's CUTLASS (BSD-3-Clause), commit 7107b055,
// include/cute/atom/{mma,copy}_traits_sm*.hpp. Each is written here as "thread modes | value modes".

/** By shape and bits of an input element: A, B. They give m + M·k and n + N·k. */
const INPUTS = {
  "m8n8k4 64": ["4:8 8:1 | 1:0", "4:8 8:1 | 1:0"],
  "m16n8k4 64": ["4:16 8:1 | 2:8", "4:8 8:1 | 1:0"],
  "m16n8k8 64": ["4:16 8:1 | 2:8 2:64", "4:8 8:1 | 2:32"],
  "m16n8k16 64": ["4:16 8:1 | 2:8 4:64", "4:8 8:1 | 4:32"],
  "m16n8k4 32": ["4:16 8:1 | 2:8", "4:8 8:1 | 1:0"],
  "m16n8k8 32": ["4:16 8:1 | 2:8 2:64", "4:8 8:1 | 2:32"],
  "m16n8k8 16": ["4:32 8:1 | 2:16 2:8", "4:16 8:1 | 2:8"],
  "m16n8k16 16": ["4:32 8:1 | 2:16 2:8 2:128", "4:16 8:1 | 2:8 2:64"],
  "m8n8k16 8": ["4:32 8:1 | 4:8", "4:32 8:1 | 4:8"],
  "m16n8k16 8": ["4:64 8:1 | 4:16 2:8", "4:32 8:1 | 4:8"],
  "m16n8k32 8": ["4:64 8:1 | 4:16 2:8 2:256", "4:32 8:1 | 4:8 2:128"],
  "m8n8k32 4": ["4:64 8:1 | 8:8", "4:64 8:1 | 8:8"],
  "m16n8k32 4": ["4:128 8:1 | 8:16 2:8", "4:64 8:1 | 8:8"],
  "m16n8k64 4": ["4:128 8:1 | 8:16 2:8 2:512", "4:64 8:1 | 8:8 2:256"],
  "m8n8k128 1": ["4:256 8:1 | 32:8", "4:256 8:1 | 32:8"],
  "m16n8k128 1": ["4:512 8:1 | 32:16 2:8", "4:256 8:1 | 32:8"],
  "m16n8k256 1": ["4:512 8:1 | 32:16 2:8 2:2048", "4:256 8:1 | 32:8 2:1024"],
  "m64k8 32": ["4:64 8:1 4:16 | 2:8 2:256"],
  "m64k16 16": ["4:128 8:1 4:16 | 2:64 2:8 2:512"],
  "m64k32 8": ["4:256 8:1 4:16 | 4:64 2:8 2:1024"],
};
/** By rows; they give m + M·n. */
const ACCUMULATORS = {
  8: () => "4:16 8:1 | 2:8",
  16: () => "4:32 8:1 | 2:16 2:8",
  64: (n) => `4:128 8:1 4:16 | 2:64 2:8 ${n / 8}:512`,
};
const QUAD_PAIR = {
  lanes: "4:1 2:16",
  alongK: "8:1 | 4:8",
  acrossK: "4:8 2:4 | 4:1",
  f16: "8:1 | 8:8",
  f32: "2:1 2:16 2:4 | 2:8 2:2 2:32",
};
/** From a thread to the row of A, or the column of B, whose factors it holds. */
const SCALES = { aScale: "2:8 2:0 8:1", bScale: "4:0 8:1" };
/** For `x` matrices: from an address's thread, and from a thread and a bit of its registers, to one numbering of bits. */
const COPIES = {
  m8n8: (x) => ["32:128", `32:32 | 32:1 ${x}:1024`],
  "m8n8 trans": (x) => ["32:128", `4:256 8:16 | 16:1 2:128 ${x}:1024`],
  m8n16: (x) => ["32:128", `32:32 | 32:1 ${x}:1024`],
  "m16n8 trans": (x) => ["32:128", `4:256 8:8 | 8:1 2:128 2:64 ${x}:1024`],
  // CuTe exchanges the inner halves of each two registers after this load, so its modes 2:64 and 2:1024 are swapped back.
  "m16n16 trans": (x) => ["2:128 2:1024 4:256 2:2048", `4:256 8:8 | 8:1 2:128 2:1024 2:64 ${x}:2048`],
};

const range = (length) => Array.from({ length }, (_, index) => index);

/** The offset of each index, the first mode running fastest. */
function offsets(modes) {
  const pairs = modes.split(" ").map((mode) => mode.split(":").map(Number));
  return pairs.reduce((all, [size, stride]) => range(size).flatMap((i) => all.map((at) => at + i * stride)), [0]);
}

function byThread(layout) {
  const [threads, values] = layout.split(" | ").map(offsets);
  return threads.map((thread) => values.map((value) => thread + value));
}

/** Every spelling that the table takes. */
function legalMatches(form) {
  const spellings = form.slots.reduce(
    (all, slot) => all.flatMap((start) => optionsOf(slot).map((word) => (word ? `${start}.${word}` : start))),
    [form.opcode],
  );
  return spellings.flatMap((text) => spell(text).matches.filter((match) => match.form === form));
}

const zero = () => 0;
const placesOf = ({ threads, elementsPerThread, place }) =>
  range(threads).map((thread) => range(elementsPerThread).map((index) => place(thread, index)));
const cellsOf = (fragment) =>
  placesOf(fragment).map((places) =>
    places.map((at) => at && ((at[2] ?? 0) * fragment.rows + at[0]) * fragment.columns + at[1]),
  );

/** What CuTe says of a fragment, as its cells by thread and element. */
function cuteCells({ form, values }, { role, rows, columns, bits, type, panels, threads }) {
  const { shape } = values;
  const cell = (at) => (role === "b" ? at : (at % rows) * columns + Math.floor(at / rows));
  const inCells = (layout) => byThread(layout).map((held) => held.map(cell));

  if (form.name === "quadPair") {
    const isAlongK = role === "a" ? values.aLayout === "row" : values.bLayout === "col";
    const one = inCells(QUAD_PAIR["cd".includes(role) ? type : isAlongK ? "alongK" : "acrossK"]);
    const lanes = offsets(QUAD_PAIR.lanes);
    return range(threads).map((lane) => {
      const product = range(4).find((p) => lanes.includes(lane - 4 * p));
      return one[lanes.indexOf(lane - 4 * product)].map((at) => product * rows * columns + at);
    });
  }
  if (role in SCALES) {
    const lines = offsets(SCALES[role]);
    const blocks = role === "aScale" ? columns : rows;
    // CuTe always passes the selector {0, 0}: the first thread that holds a line supplies it, from its low bytes.
    return lines.map((line, thread) =>
      range(4).map((byte) => {
        if (lines.indexOf(line) !== thread || byte >= blocks) return undefined;
        return role === "aScale" ? line * blocks + byte : byte * columns + line;
      }),
    );
  }
  if (form.family.name === "movmatrix") {
    const own = byThread("32:2 | 2:1");
    return role === "source" ? own : own.map((held) => held.map(cell));
  }
  if (form.family.name.endsWith("matrix")) {
    const [addresses, registers] = COPIES[values.transpose ? `${shape} trans` : shape](panels.length);
    const rowStarts = offsets(addresses);
    const cellOfBit = (bit) => rowStarts.indexOf(bit - (bit % 128)) * columns + (bit % 128) / bits;
    return byThread(registers).map((held) => held.filter((_, bit) => bit % bits === 0).map(cellOfBit));
  }
  if ("cd".includes(role)) return inCells(ACCUMULATORS[rows](columns));
  return inCells(INPUTS[`${shape.replace(/(?<=m64)n\d+/, "")} ${bits}`]["ab".indexOf(role)]);
}

const FAMILIES = /^(mma|wgmma\.mma_async(\.sp)?|(ld|st|mov)matrix)$/;
const DRAWN_FORMS = FORMS.filter((form) => FAMILIES.test(form.family.name));

const isUnverified = ({ form, values }, role) =>
  (form.name === "quadPair" && values.aType !== "f16") ||
  (form.opcode === "wgmma.mma_async" && (values.aType === "b1" || (values.sparsity && role === "a")));

describe.each(DRAWN_FORMS.map((form) => [`${form.family.name} ${form.name}`, form]))("%s", (_name, form) => {
  test("each legal spelling has a bijection for each matrix in registers, as CuTe has it", () => {
    const matches = legalMatches(form);
    expect(matches.length).toBeGreaterThan(0);
    const compared = new Set();
    for (const match of matches) {
      const matrices = match.roles.filter(({ name }) => /^([abcd]|[ab]Scale|result|source|value)$/.test(name));
      const fragments = fragmentsOf(match, zero).filter((fragment) => fragment.place);
      const wanted = matrices.filter(({ name }) => !isUnverified(match, name));
      expect(fragments.map(({ role }) => role).sort(), match.canonical).toEqual(wanted.map(({ name }) => name).sort());

      for (const fragment of fragments) {
        const { role, rows, columns, panels, bits, elementsPerThread } = fragment;
        const { operand } = matrices.find(({ name }) => name === role);
        const registers = operand.shape === "vector" ? operand.length : 1;
        expect(elementsPerThread * bits, match.canonical).toBe(registers * Math.max(32, bits));

        const { shape, transpose, aLayout, bLayout } = match.values;
        const key = JSON.stringify([fragment, shape, transpose, aLayout, bLayout]);
        if (compared.has(key)) continue;
        compared.add(key);
        const cells = cellsOf(fragment);
        const used = cells.flat().filter((cell) => cell !== undefined);
        expect(String(used.sort((a, b) => a - b)), key).toBe(String(range((panels?.length ?? 1) * rows * columns)));
        expect(cells.join(";"), key).toBe(cuteCells(match, fragment).join(";"));
      }
    }
  }, 60_000);
});

const SCALED = "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0";

// From the manual's formulas and prose.
test.each([
  ["mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "a", [], [0, 11, 13], [14, 7]],
  ["mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "b", [], [0, 10, 3], [13, 2]],
  ["mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16", "d", [], [2, 7, 6], [27, 6]],
  ["mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16", "c", [], [2, 7, 6], [27, 6]],
  ["mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16", "c", [], [0, 2, 1], [2, 1]],
  ["ldmatrix.sync.aligned.m8n8.x4.trans.b16", "result", [], [3, 5, 1], [6, 7]],
  [SCALED, "aScale", [2, 1], [0, 9, 1], [7, 3]],
  [SCALED, "bScale", [2, 3], [0, 0, 5], [23, 2]],
  [SCALED, "bScale", [1, 4], [0, 0, 5], [20, 0]],
])("%s: %s with selector %j has at %j the thread and element %j", (mnemonic, role, selector, at, owner) => {
  const layouts = layoutsOf(spell(mnemonic).matches[0], (_, index) => selector[index]);
  const { rows, columns, threadOf, elementOf } = layouts.find((layout) => layout.role === role);
  const cell = (at[0] * rows + at[1]) * columns + at[2];
  expect([threadOf[cell], elementOf[cell]]).toEqual(owner);
});
