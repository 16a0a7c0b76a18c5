import { expect, test } from "vitest";
import { toMarkdown } from "./markdown.ts";

test.each([
  ["plain", "ret;", "```"],
  ["inline code", "// `a`", "```"],
  ["a fence", "/*\n```\n<b>\n*/", "````"],
  ["a longer fence", "``````", "```````"],
])("the text stays inside its fence: %s", (_name, lines, fence) => {
  expect(toMarkdown(lines, "/a(1)/#v1.A")).toBe(
    `${fence}ptx\n${lines}\n${fence}\n\n[Open in PTX Playground](/a%281%29/#v1.A)\n`,
  );
});
