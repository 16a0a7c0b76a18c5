import { BANNER } from "./listing.ts";
import { blankComments, isStatement, LINE_HEAD, startsAsPtx, tellingLines } from "./recognize.ts";

/** The start of a text is enough to tell. */
export const FOREIGN_SAMPLE = 1 << 16;

const DUMP = "`cuobjdump -ptx FILE`";

const LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [
    /^\s*(?:\/\*[\da-f]{4,}\*\/\s+[@A-Z{]|(?:@!?U?P\d\s+)?[A-Z][A-Z\d_.]+ U?[RP]\d+,)/,
    `This is SASS, the machine code that ptxas makes from PTX. For the PTX, run ${DUMP} or \`nvcc -ptx FILE.cu\`.`,
  ],
  [
    /^(?:target (?:triple|datalayout) =|; ModuleID|(?:define|declare) .*@)|^\s*%[\w.]+ = (?:tail call|call|load|getelementptr) /,
    "This is LLVM IR, not PTX. To make PTX from it, run `llc -march=nvptx64 -mcpu=sm_90 FILE.ll`.",
  ],
  [
    /^\s*(?:@triton\.|import triton|tt\.func )/,
    'This is Triton code, not PTX. A launch returns the compiled kernel, whose PTX is in `.asm["ptx"]`.',
  ],
  [
    /\b__(?:global|device|shared)__\b|\b(?:threadIdx|blockIdx)\.|<<<|^\s*(?:#include <|template ?<|int main\()/,
    "This is CUDA C++, not PTX. To make PTX from it, run `nvcc -ptx -arch=sm_90 FILE.cu`.",
  ],
];

/** What to do with a text that is the bytes of a binary file. */
export function describeBinary(text: string): string | undefined {
  const head = text.slice(0, FOREIGN_SAMPLE);
  if (head.startsWith("\x7fELF")) {
    return `This is a cubin or another ELF binary, not PTX. ${DUMP} prints the PTX in a program or library; a cubin has none, so compile with \`nvcc -ptx\`.`;
  }
  if (/^(?:\0?[ -~\t\r\n]\0){4}|^(?:\0[ -~\t\r\n]){4}/.test(head)) {
    return "This looks like UTF-16 without a byte-order mark. Save it as UTF-8.";
  }
  // A trailing NUL, or a stray one, makes no binary.
  if (head.replace(/\0\s*$/, "").split("\0", 4).length < 4 || startsAsPtx(blankComments(head))) return undefined;
  return `This is a binary file, not PTX. If it is a fatbin, a program or a library, ${DUMP} prints the PTX in it.`;
}

/** What a text is if it is not PTX, and how to get PTX from it. */
export function describeForeign(text: string): string | undefined {
  const binary = describeBinary(text);
  if (binary) return binary;
  const head = text.slice(0, FOREIGN_SAMPLE);
  const code = blankComments(head);
  const lines = tellingLines(code);
  const statements = lines.filter(isStatement).length;
  if (statements * 10 > lines.length || /^\s*\.version\b/.test(lines[0] ?? "")) return undefined;
  const starts = head.split("\n").flatMap((line) => (/^\s*\/\//.test(line) ? [] : line.slice(0, LINE_HEAD)));
  const language = LANGUAGES.find(([sign]) => lines.length > 0 && starts.some((line) => sign.test(line)));
  if (language) return language[1];
  if (statements > 0) return undefined;
  if (BANNER.test(code)) {
    return "This listing holds no PTX. Build with `-gencode arch=compute_90,code=compute_90` to embed some.";
  }
  const isLong =
    !startsAsPtx(code) && lines.filter((line) => /[a-z] [a-z]/i.test(line) && !line.includes("%")).length >= 5;
  return isLong ? "This does not look like PTX. `nvcc -ptx FILE.cu` makes PTX from CUDA C++." : undefined;
}
