import fc from "fast-check";
import { expect, test } from "vitest";
import {
  anyEdit,
  anyText,
  applied,
  EXAMPLES,
  editOf,
  PROPERTY_OPTIONS,
  SMALL_MODULE,
} from "../../tools/testing/arbitraries.ts";
import { Checker } from "./check/checker.ts";
import { check, fromJSON, parse, print, toJSON, tokens } from "./index.ts";
import { editModule } from "./syntax/edit.ts";

const holds = (...args) => fc.assert(fc.property(...args), PROPERTY_OPTIONS);

test("any series of edits leaves what a fresh parse gives", () => {
  const start = fc.oneof(fc.constant(SMALL_MODULE), anyText);
  holds(start, fc.array(anyEdit, { minLength: 1, maxLength: 8 }), fc.boolean(), (original, edits, fragment) => {
    const checker = new Checker();
    let text = original;
    let module = parse(text);
    checker.check(module, { fragment });
    for (const edit of edits) {
      module = editModule(module, editOf(text, edit));
      text = applied(text, editOf(text, edit));
      const fresh = parse(text);
      expect(module.text).toBe(text);
      expect(module.offsets).toEqual(fresh.offsets);
      expect(toJSON(module)).toEqual(toJSON(fresh));
      expect(checker.check(module, { fragment }).problems()).toEqual(
        new Checker().check(fresh, { fragment }).problems(),
      );
      expect(print(module)).toBe(print(fresh));
    }
  });
});

test("an edit inside a function keeps every other chunk", () => {
  const before = parse(SMALL_MODULE);
  const at = SMALL_MODULE.indexOf("cvta");
  const after = editModule(before, { start: at, end: at, text: "ret;\n" });
  expect(after.chunks.filter((chunk) => !before.chunks.includes(chunk))).toHaveLength(1);
});

test("printing loses no character, and adds only missing punctuation", () => {
  const inventory = (text) => [...text.toWellFormed().replace(/[\s\0;,{]/g, "")].sort().join("");
  holds(anyText, (text) => {
    expect(inventory(print(parse(text)))).toBe(inventory(text));
  });
});

test("text, tokens and JSON print alike", () => {
  holds(anyText, fc.constantFrom("canonical", "compact"), (text, style) => {
    const module = parse(text);
    const printed = print(module, { style });
    expect(
      tokens(module, { style })
        .map((token) => token.text)
        .join(""),
    ).toBe(printed);
    expect(print(JSON.parse(JSON.stringify(toJSON(module))), { style })).toBe(printed);
  });
});

test("diagnostics lie in the text, in order, on the line that they name", () => {
  holds(anyText, (text) => {
    let previous = 0;
    for (const { start, end, line, column } of check(parse(text))) {
      expect([previous, start, end, text.length]).toEqual([previous, start, end, text.length].sort((a, b) => a - b));
      const lines = text.slice(0, start).split("\n");
      expect({ line, column }).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
      previous = start;
    }
  });
});

test("a comment survives between any two tokens, and changes nothing else", () => {
  const compact = print(parse(SMALL_MODULE), { style: "compact" });
  const pieces = tokens(parse(SMALL_MODULE));
  pieces.forEach(({ kind }, at) => {
    if (kind === "modifier") return;
    for (const comment of ["/* moved */", "// moved"]) {
      const text = pieces.map((token, i) => (i === at ? ` ${comment}\n${token.text}` : token.text)).join("");
      const canonical = print(parse(text));
      expect(canonical).toContain(comment);
      expect(print(parse(canonical))).toBe(canonical);
      expect(print(parse(canonical), { style: "compact" })).toBe(compact);
    }
  });
});

test.each(EXAMPLES.map((text, i) => [i, text]))("example %i checks and round-trips", (_index, text) => {
  const module = parse(text);
  const canonical = print(module);
  expect(check(module)).toEqual([]);
  expect(print(parse(canonical))).toBe(canonical);
  expect(print(fromJSON(toJSON(module)))).toBe(canonical);
});
