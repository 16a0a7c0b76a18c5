import { expect, test } from "vitest";
import { codeBlock, prose } from "./markdown.ts";

test.each([
  ["`%r<3>` is *here*", "`%r<3>` is \\*here\\*"],
  ["![a](b) <img>", "\\!\\[a\\]\\(b\\) \\<img\\>"],
  ["www.example.com", "www\\.example\\.com"],
  ["a ` b\n\n# c", "a \\` b \\# c"],
])("prose: %s", (text, expected) => expect(prose(text)).toBe(expected));

test("no text closes its code block", () => {
  expect(codeBlock("a\n````\n# b")).toBe("`````text\na\n````\n# b\n`````");
});
