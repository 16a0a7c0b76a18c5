import { type Binding, bind } from "./bindings.ts";
import { closerOf, type HostToken, isMark, nameBefore, sourceOf, splitAt } from "./host-tokens.ts";
import { type Piece, pieceOf } from "./piece.ts";

const ASM = /^(?:__)?asm(?:__)?$/;
const QUALIFIER = /^(?:__)?(?:volatile|inline|goto)(?:__)?$/;

/** The statement or call that starts at a token, and the index of its last token. */
export function readInlineAsm(
  text: string,
  tokens: readonly HostToken[],
  index: number,
  constants: ReadonlyMap<string, string>,
): { piece?: Piece; last: number } | undefined {
  const { kind, value } = tokens[index];
  const isCuda = ASM.test(value);
  if (kind !== "word" || !(isCuda || value === "inline_asm_elementwise")) return undefined;
  let open = index + 1;
  while (QUALIFIER.test(tokens[open]?.value ?? "")) open++;
  if (!isMark(tokens[open], "(")) return undefined;
  const last = closerOf(tokens, open);
  const inside = tokens.slice(open + 1, last);
  const piece = isCuda ? readCuda(text, inside) : readTriton(text, inside, resultName(tokens, index), constants);
  return { piece: piece.text.trim() ? piece : undefined, last };
}

function readCuda(text: string, tokens: readonly HostToken[]): Piece {
  const [template, outputs = [], inputs = []] = splitAt(tokens, ":");
  const numbers = new Map<string, number>();
  const operands = [...splitAt(outputs, ","), ...splitAt(inputs, ",")]
    .filter((operand) => operand.some((token) => isMark(token, "(")))
    .map((operand, i) => {
      if (isMark(operand[0], "[")) numbers.set(operand[1].value, i);
      // The constraint stands before the parenthesis, and may be a macro.
      const at = Math.max(operand.findIndex((token) => isMark(token, "(")) - 1, 0);
      const expression = sourceOf(text, operand.slice(at + 2, closerOf(operand, at + 1)));
      return { name: `%${i}`, constraint: operand[at].value, expression };
    });
  const bindings = bind(operands);

  const ptx = joinTemplate(template).replace(
    /%(?:([%{}|])|(=)|\[(\w+)\]|(\d+))/g,
    (whole, char, id, name, number, at, all) => {
      if (char || id) return char ?? "0";
      const binding = bindings[number ?? numbers.get(name)];
      return binding ? spliced(binding, /[\w.]/.test(all[at - 1] ?? "")) : whole;
    },
  );
  const macros = template.filter(({ kind }) => kind === "word").map(({ value }) => `\`${value}\``);
  const notes = ["Joined the strings of a CUDA `asm` statement. Its constraints give the operands their types."];
  if (macros.length > 0) notes.push(`Put in what the macro ${macros[0]} stands for.`);
  return pieceOf(template.some(({ kind }) => kind === "string") ? indented(ptx) : "", { notes, bindings });
}

/** A constant may be part of a word, as in `.x%1`, where only its value makes sense. `C` is for constant strings. */
function spliced({ name, constraint, type, expression }: Binding, isInWord: boolean): string {
  if (constraint === "C") return /^"(.*)"$/.exec(expression)?.[1] ?? "";
  return isInWord && type === "immediate" && /^\d+$/.test(expression) ? expression : name;
}

function joinTemplate(tokens: readonly HostToken[]): string {
  return tokens
    .map(({ kind, value }) => (kind === "directive" ? `\n${value}\n` : kind === "mark" ? "" : value))
    .join("");
}

/** `y` in `y = tl.inline_asm_elementwise(`. */
function resultName(tokens: readonly HostToken[], index: number): string {
  let at = index;
  while (isMark(tokens[at - 1], ".")) at -= 2;
  return (!isMark(tokens[at - 3], ",") && isMark(tokens[at - 1], "=") && nameBefore(tokens, at)) || "result";
}

function readTriton(text: string, tokens: HostToken[], result: string, constants: ReadonlyMap<string, string>): Piece {
  const given = splitAt(tokens, ",");
  const argument = (name: string, position: number): HostToken[] =>
    given.find(([key, equals]) => key?.value === name && isMark(equals, "="))?.slice(2) ?? given[position] ?? [];
  const stringOf = (parts: HostToken[]): string =>
    parts.map(({ kind, value }) => (kind === "string" ? value : (constants.get(value) ?? ""))).join("");

  const constraints = stringOf(argument("constraints", 1)).match(/(?<![^\s,])[=+&]*\w+/g) ?? [];
  const outputCount = constraints.filter((constraint) => constraint.startsWith("=")).length;
  const list = argument("args", 2);
  const args = splitAt(isMark(list[0], "[(") ? list.slice(1, -1) : list, ",").filter((arg) => arg.length > 0);
  // With `pack`, each tensor takes several registers. Where they do not divide evenly, only the types could tell whose is which.
  const each = (constraints.length - outputCount) / args.length;
  const expressionOf = (i: number): string => {
    if (i < outputCount) return outputCount > 1 ? `${result}, part ${i}` : result;
    const input = i - outputCount;
    if (!Number.isInteger(each)) return `${sourceOf(text, list)}, part ${input}`;
    return sourceOf(text, args[Math.floor(input / each)]) + (each > 1 ? `, part ${input % each}` : "");
  };
  const bindings = bind(
    constraints.map((constraint, i) => ({ name: `$${i}`, constraint, expression: expressionOf(i) })),
  );
  const ptx = stringOf(argument("asm", 0)).replace(/\$(?:\$|\{(\d+)(?::\w+)?\}|(\{:uid\}))/g, (_, number, id) =>
    id ? "0" : `$${number ?? ""}`,
  );
  const note = "Took the PTX out of Triton's inline asm. Its constraints give the operands their types.";
  return pieceOf(indented(ptx), { notes: [note], bindings });
}

/** The `\n\t` of asm strings is meant for the compiler's listing, and many leave it out. */
function indented(ptx: string): string {
  let depth = 0;
  const lines = ptx.split("\n").flatMap((line) => (line.includes("//") ? line : line.split(/(?<=;)/)));
  const result = lines.flatMap((line) => {
    const statement = line.trim();
    const level = Math.min(Math.max(depth - (statement.startsWith("}") ? 1 : 0), 0), 8);
    depth += statement.split("{").length - statement.split("}").length;
    return statement ? "    ".repeat(level) + statement : [];
  });
  return `${result.join("\n")}\n`;
}
