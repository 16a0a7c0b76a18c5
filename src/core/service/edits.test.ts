import { expect, test } from "vitest";
import { editBetween } from "./edits.ts";

const lines = (count) => "add.s32 %r1, %r2, 1;\n".repeat(count);

test.each([
  [0, 0],
  [1000, 0],
  [0, 1000],
  [195, 195],
  [1000, 777],
])("the edit between two texts is the changed line, %i lines down and %i from the end", (above, below) => {
  const [before, after] = ["ret;", "exit;"].map((line) => `${lines(above)}${line}\n${lines(below)}`);
  const start = lines(above).length;
  expect(editBetween(before, after)).toEqual({ start, end: start + 4, text: "exit;" });
});
