import { expect, test } from "vitest";
import { KEYWORDS, Role } from "../../syntax/keywords.ts";
import { ATTRIBUTES, DIRECTIVES, findDirective, PRAGMAS, TARGET_OPTIONS } from "../directives.ts";
import { SPECIAL_REGISTERS } from "../special-registers.ts";
import { keywordMeaning } from "./directives.ts";
import { specialRegisterMeaning } from "./special-registers.ts";

const isComplete = (meaning) => /^(?!undefined).{10,}\.$/.test(meaning?.summary) && /^[a-z\d-]+$/.test(meaning.anchor);
const keywords = KEYWORDS.filter(({ role }) => role !== Role.Unknown);

test.each([
  ["keyword", keywords.map(({ name }) => `.${name}`)],
  ["directive", DIRECTIVES.map(({ name }) => name)],
  ["target option", [...TARGET_OPTIONS.keys()]],
  ["attribute", [...ATTRIBUTES.keys()]],
  ["pragma", [...PRAGMAS.keys()]],
])("each %s has a meaning", (_kind, words) => {
  expect(words.filter((word) => !isComplete(keywordMeaning(word)))).toEqual([]);
});

test("each special register has a meaning", () => {
  expect(SPECIAL_REGISTERS.filter((register) => !isComplete(specialRegisterMeaning(register)))).toEqual([]);
});

test("each keyword that can be declared with, types apart, is a directive", () => {
  const missing = keywords.filter(({ name, role }) => role !== Role.Type && !findDirective(name));
  expect(missing.map(({ name }) => name)).toEqual(["v8"]);
});
