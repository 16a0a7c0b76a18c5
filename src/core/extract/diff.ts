import { joinLabels, type Unwrapper, within } from "./piece.ts";
import { isStatement, tellingLines } from "./recognize.ts";

const HUNK = /^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@/m;

interface Side {
  name?: string;
  hunks: string[][];
}

/** The two sides of each file in a unified diff, or of marked lines without the diff's headers. */
export const fromDiff: Unwrapper = ({ text, code }, search) => {
  const hasHunks = HUNK.test(code);
  if (!hasHunks && !isMarked(code)) return [];
  const files = readFiles(text, hasHunks);
  return files.flatMap((file) =>
    (["old", "new"] as const).flatMap((side) => {
      const { name, hunks } = file[side];
      const found = search(hunks.map((lines) => `${commentOutCuts(lines).join("\n")}\n`).join("// ...\n"));
      const label = joinLabels(side === "old" ? "Old" : "New", name);
      return within(found, `Took the ${side} side of a diff.`, label).map((piece) => ({ ...piece, side }));
    }),
  );
};

function isMarked(code: string): boolean {
  const lines = tellingLines(code);
  const changes = (mark: string) => lines.some((line) => line[0] === mark && isStatement(line.slice(1)));
  // Dashes alone may be a list.
  return changes("+") && lines.slice(1).every((line) => /^[-+\s]/.test(line));
}

function readFiles(text: string, hasHunks: boolean): { old: Side; new: Side }[] {
  const nameIn = (line: string) => line.slice(4).split("\t")[0].split("/").at(-1);
  const files: { old: Side; new: Side }[] = [{ old: { hunks: [] }, new: { hunks: [] } }];
  const lines = text.trimEnd().split("\n");
  let hunk: { old: string[]; new: string[] } | undefined;
  const startHunk = () => {
    hunk = { old: [], new: [] };
    files[files.length - 1].old.hunks.push(hunk.old);
    files[files.length - 1].new.hunks.push(hunk.new);
  };
  if (!hasHunks) startHunk();
  for (const [i, line] of lines.entries()) {
    if (line.startsWith("--- ") && lines[i + 1]?.startsWith("+++ ")) {
      files.push({ old: { name: nameIn(line), hunks: [] }, new: { name: nameIn(lines[i + 1]), hunks: [] } });
      hunk = undefined;
    } else if (HUNK.test(line)) {
      startHunk();
    } else if (line === "-- " || /^[^-+\s\\]/.test(line)) {
      hunk = undefined;
    } else if (line[0] !== "\\") {
      const content = line[0] === "\t" ? line : line.slice(1);
      if (line[0] !== "+") hunk?.old.push(content);
      if (line[0] !== "-") hunk?.new.push(content);
    }
  }
  return files;
}

/** A hunk may start or end inside a list of parameters or arguments, whose remains would not parse. */
function commentOutCuts(lines: string[]): string[] {
  let first = 0;
  let bound = lines.length;
  let depth = 0;
  for (const [i, line] of lines.entries()) {
    for (const [bracket] of line.split("//")[0].matchAll(/[()]/g)) {
      if (bracket === ")" && depth === 0) first = i + 1;
      else if (bracket === ")") depth--;
      else if (depth++ === 0) bound = i;
    }
  }
  return lines.map((line, i) => (i < first || (depth > 0 && i >= bound) ? `// ${line}` : line));
}
