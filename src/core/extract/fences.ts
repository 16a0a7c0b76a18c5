import { type Piece, pieceOf, type Unwrapper, within } from "./piece.ts";
import { dedent } from "./recognize.ts";

const FENCE = /^[ \t]*(?:[-*] |\d+\. )?(`{3,}|~{3,})[ \t]*([^`\n]*)$/;
const NOTE = "Took the PTX out of a Markdown code block.";

/** Markdown's fenced blocks. A block's content counts for more than its language tag. */
export const fromFences: Unwrapper = ({ text, code }, search) => {
  if (!/^[ \t]*(?:[-*] |\d+\. )?(?:```|~~~)/m.test(code)) return [];
  const blocks: { language: string; lines: string[] }[] = [];
  let open: string | undefined;
  for (const line of text.split("\n")) {
    const [, fence, language] = FENCE.exec(line.slice(0, 200)) ?? [];
    if (open === undefined) {
      if (fence) blocks.push({ language: language.trim().toLowerCase(), lines: [] });
      open = fence;
    } else if (fence?.startsWith(open) && !language.trim()) open = undefined;
    else blocks[blocks.length - 1].lines.push(line);
  }
  return blocks.flatMap(({ language, lines }): Piece[] => {
    const content = lines.join("\n");
    // A diff's first column is not indentation.
    const found = search(language === "diff" ? content : dedent(content));
    const isTagged = found.length === 0 && language === "ptx" && content.trim();
    return within(isTagged ? [pieceOf(dedent(content))] : found, NOTE);
  });
};
