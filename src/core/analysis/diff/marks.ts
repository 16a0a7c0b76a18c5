// Which words of two differing lines are the difference.
import { align, UNMATCHED } from "./align.ts";
import type { Line } from "./listing.ts";
import type { Renaming } from "./renaming.ts";

/** Offsets into a line's text. */
export type Mark = [start: number, end: number];

const WORD = /\.[\w:]+|-?[%$\w]+|!/g;

function wordsOf({ text, names, columns }: Line, length: number) {
  return [...text.slice(0, length).matchAll(WORD)].map(({ 0: word, index }) => {
    const name: number | undefined = names[columns.indexOf(index)];
    return { name, key: name === undefined ? word : "", mark: [index, index + word.length] as Mark };
  });
}

/** Looks at the first `length` characters. */
export function marksOf(before: Line, after: Line, renaming: Renaming, length: number): [Mark[], Mark[]] {
  const [left, right] = [wordsOf(before, length), wordsOf(after, length)];
  const [leftKeys, rightKeys] = [left, right].map((words) => words.map(({ key }) => key));
  const matches = left.length === right.length ? left.keys() : align(leftKeys, rightKeys);
  const equal = new Set<object>();
  for (const [i, j] of [...matches].entries()) {
    if (j === UNMATCHED || left[i].key !== right[j].key) continue;
    if (left[i].key || renaming.agree(left[i].name, right[j].name)) equal.add(left[i]).add(right[j]);
  }
  const marks = (words: typeof left) => words.filter((word) => !equal.has(word)).map(({ mark }) => mark);
  return [marks(left), marks(right)];
}
