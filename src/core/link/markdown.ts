/** The lines in a code block, and a link under it. The fence is longer than any run of backticks in the lines. */
export function toMarkdown(lines: string, url: string): string {
  const longestRun = (lines.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  const target = url.replaceAll("(", "%28").replaceAll(")", "%29");
  return `${fence}ptx\n${lines}\n${fence}\n\n[Open in PTX Playground](${target})\n`;
}
