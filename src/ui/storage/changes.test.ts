import fc from "fast-check";
import { expect, test } from "vitest";
import { PROPERTY_OPTIONS } from "../../../tools/testing/arbitraries.ts";
import { applyChanges } from "./changes.ts";

test("stored changes give the text that the editor had", () => {
  const step = fc.record({ cuts: fc.array(fc.nat()), text: fc.string({ maxLength: 4 }) });
  const property = fc.property(fc.string(), fc.array(step), (first, steps) => {
    let expected = first;
    const batches = steps.map(({ cuts, text }) => {
      const offsets = cuts.map((cut) => cut % (expected.length + 1)).sort((a, b) => b - a);
      const edits = offsets.flatMap((start, at) => (at % 2 ? { start, end: offsets[at - 1], text } : []));
      for (const { start, end } of edits) expected = expected.slice(0, start) + text + expected.slice(end);
      return edits;
    });
    expect(applyChanges(["older", first, ...batches])).toBe(expected);
  });
  fc.assert(property, PROPERTY_OPTIONS);
});
