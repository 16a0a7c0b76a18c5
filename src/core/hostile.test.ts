import { expect, test } from "vitest";
import { HOSTILE_TEXTS } from "../../tools/testing/hostile-texts.ts";
import { check, parse, print } from "./index.ts";

// Enough to overflow the stack wherever a list is walked by recursion. `npm run bench:limits` times these texts.
const REPEATS = 20_000;

const letters = (text) => text.replace(/[^a-z\d]/gi, "").length;

test.each(Object.entries(HOSTILE_TEXTS))("%s: checked, and printed whole", (_name, make) => {
  const text = make(REPEATS);
  const module = parse(text);
  const last = check(module).at(-1);
  expect(last?.fixes.flatMap(({ edits }) => edits).filter(({ end }) => end > text.length) ?? []).toEqual([]);
  expect(letters(print(module))).toBe(letters(text));
});
