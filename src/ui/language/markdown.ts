import type { Explanation } from "../../core/service/index.ts";

const escaped = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** Backquotes mark code. Nothing else in the text becomes markup, a link or an image. */
export function prose(text: string): string {
  const parts = text.replace(/\s+/g, " ").split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? `\`${part}\`` : escaped(part))).join("");
}

/** Its fence is longer than any run of backquotes in the text. */
export function codeBlock(text: string, language = "text"): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function markdownOf({ code, verbatim, paragraphs, manual }: Explanation): string {
  const blocks = [code && codeBlock(code, "ptx"), verbatim && codeBlock(verbatim), ...paragraphs.map(prose)];
  return [...blocks, manual && `[PTX manual](${manual})`].filter(Boolean).join("\n\n");
}
