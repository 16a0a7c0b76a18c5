import { attachMessages } from "./listing.ts";
import { type Unwrapper, within } from "./piece.ts";
import { isPtxLine, LINE_HEAD, STATEMENT } from "./recognize.ts";

const FIRST_STATEMENT = new RegExp(String.raw`(?<![^\s\]:|>)→-])(?=${STATEMENT})`);
const SAMPLES = 60;
const LEVEL = "(?:TRACE|DEBUG|INFO|WARNING|WARN|ERROR|FATAL|CRITICAL)";
/** What changes from line to line in one kind of prefix, and a pattern for it. */
const VARYING: readonly (readonly [RegExp, string])[] = [
  [/^\s/, String.raw`\s*`],
  [new RegExp(`^${LEVEL}$`), String.raw`${LEVEL}\s*?`],
  [/^\d+$/, String.raw`\s*\d+`],
  [/^[:-]$/, "[:-]"],
];
const PREFIX_PART = new RegExp(String.raw`\s+|${LEVEL}|\d+|.`, "g");
/** Names the process that wrote a line, as torchrun, MPI, Ray, vLLM and Slurm do. */
const WRITER = /rank ?\d+|pid[= ]\d+|\[[a-z]*\d+(?:,\d+)?\](?=:|<)/i;

/** Line numbers, and whatever a log puts before each line. The prefix is learnt from the lines that hold a statement. */
export const fromPrefixed: Unwrapper = ({ text, code }, search) => {
  const prefix = commonPrefix(code.split("\n"));
  if (prefix === undefined) return [];
  const pattern = new RegExp(String.raw`^${patternOf(` ${prefix}`)}[ \t]?`);
  const byWriter = new Map<string, string[]>();
  for (const line of text.split("\n")) {
    const found = pattern.exec(line.slice(0, LINE_HEAD))?.[0];
    if (found === undefined) continue;
    const writer = WRITER.exec(found)?.[0] ?? "";
    if (!byWriter.has(writer)) byWriter.set(writer, []);
    byWriter.get(writer)?.push(line.slice(found.length));
  }
  const isNumber = /^\d+\s*[-:|.→]?$/.test(prefix);
  const note = isNumber ? "Removed the line numbers." : `Removed the prefix \`${prefix}\` from each line.`;
  const pieces = [...byWriter].flatMap(([writer, lines]) =>
    within(
      search(`${(isNumber ? lines : withoutProse(lines)).join("\n")}\n`),
      note,
      byWriter.size > 1 ? writer : undefined,
    ),
  );
  // ptxas's own lines often have another prefix, or none.
  return attachMessages(pieces, text, isNumber ? Number.parseInt(pattern.exec(text)?.[0] ?? "1", 10) : 1);
};

/** Drops the log's own lines before and after the PTX. */
function withoutProse(lines: string[]): string[] {
  const isCode = (line: string) =>
    isPtxLine(line) || /^\s*(?:[{}@+-]|\/[/*]|\$\w+:)|(?:[;}]|\*\/)\s*$/.test(line.slice(0, LINE_HEAD));
  return lines.slice(lines.findIndex(isCode), lines.findLastIndex(isCode) + 1);
}

function commonPrefix(lines: readonly string[]): string | undefined {
  const kinds = new Map<string, string[]>();
  let samples = 0;
  for (const line of lines) {
    const at = line.slice(0, LINE_HEAD).search(FIRST_STATEMENT);
    if (at < 0) continue;
    const before = line.slice(0, at).trim();
    // Braces are PTX's own, and a quote starts a string.
    const prefix = /^[{}\s]*$|["'`]/.test(before) ? "" : before;
    const kind = patternOf(prefix);
    kinds.set(kind, [...(kinds.get(kind) ?? []), prefix]);
    if (++samples === SAMPLES) break;
  }
  const [prefixes = []] = [...kinds.values()].sort((a, b) => b.length - a.length);
  const [prefix] = prefixes;
  if (!prefix || (prefixes.length < 2 && !/^\d+:?$|^\[.*\]:?$|^>$/.test(prefix))) return undefined;
  // Labels differ from each other, and `stdout:` does not.
  const areLabels = /^[A-Za-z_$%][\w$]*:$/.test(prefix) && new Set(prefixes).size === prefixes.length;
  return areLabels || /^[@.{]|;/.test(prefix) ? undefined : prefix;
}

function patternOf(prefix: string): string {
  const parts = (prefix.match(PREFIX_PART) ?? []).map(
    (part) => VARYING.find(([test]) => test.test(part))?.[1] ?? part.replace(/[^\w]/, "\\$&"),
  );
  // Two runs of space side by side could split a long one in many ways.
  return parts.join("").replace(/(?:\\s\*\??){2,}/g, "\\s*");
}
