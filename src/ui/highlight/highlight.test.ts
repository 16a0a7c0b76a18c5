import { expect, test } from "vitest";
import { highlightLine, INITIAL_STATE } from "./highlight.ts";

function kinds(text) {
  const found = [];
  let state = INITIAL_STATE;
  for (const line of text.split("\n")) state = highlightLine(line, state, (_start, kind) => found.push(kind));
  return found.filter((kind) => kind !== "punctuation").join(" ");
}

test.each([
  ["@!%p1 ld.global.u32 %r1, [a+4];", "register opcode modifier type register symbol number"],
  ["@done future.L2::hint.32x32b %tid.x;", "register opcode modifier modifier register register"],
  ["add: add .s32 add, 0f3F800000, 1.5e-3; ret;", "symbol opcode type symbol number number opcode"],
  [".entry abs(\n.param .u64 p\n) { exit; }", "directive symbol directive type symbol opcode"],
  ["call.uni\nf,\n(\nparam0\n);\nret;", "opcode modifier symbol symbol opcode"],
  [".global .u64 t[] = {f,\ng\n};", "directive type symbol symbol symbol"],
  ["mov.b64 {lo, hi}, x\nret", "opcode type symbol symbol symbol opcode"],
  ["/*/ ret;\nret; */ ret; // ret;", "comment comment opcode comment"],
  ['.file 1 "a//b"\n  #include <x>\nret;', "directive number string directive opcode"],
])("%j", (text, expected) => expect(kinds(text)).toBe(expected));
