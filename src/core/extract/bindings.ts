/** One operand of an inline asm statement. */
export interface Binding {
  /** As the PTX spells it: `%0` or `$0`. */
  name: string;
  /** As written, such as `=r`. */
  constraint: string;
  /** The register's type, or `immediate`. None for a constraint that NVIDIA's compilers do not have. */
  type?: "pred" | "b16" | "b32" | "b64" | "b128" | "f32" | "f64" | "immediate";
  /** In the host language. */
  expression: string;
}

/** `b`, `c` and `N` are LLVM's, which Triton passes on. */
const TYPES: Record<string, Binding["type"]> = {
  b: "pred",
  c: "b16",
  h: "b16",
  r: "b32",
  l: "b64",
  N: "b64",
  q: "b128",
  f: "f32",
  d: "f64",
  n: "immediate",
  i: "immediate",
};

export function bind(operands: readonly Omit<Binding, "type">[]): Binding[] {
  const letterOf = (constraint = "") => constraint.replace(/^[=+&%]+/, "");
  return operands.map((operand) => {
    // A number ties an input to that output's register.
    const tied = /^\d+$/.test(operand.constraint) ? operands[Number(operand.constraint)] : operand;
    const letter = letterOf(tied?.constraint);
    return { ...operand, type: letter.length === 1 ? TYPES[letter] : undefined };
  });
}

/** As leading comments, bindings go wherever the text goes, and can be edited with it. */
export function writeBindings(bindings: readonly Binding[]): string {
  return bindings.map(({ name, constraint, expression }) => `// ${name}: "${constraint}"(${expression})\n`).join("");
}

/** The bindings in the comments that start a text. */
export function readBindings(text: string): Binding[] {
  const operands = [];
  for (const [, comment] of text.matchAll(/\s*\/\/(.*)/gy)) {
    const [, name, constraint, expression] = /^ *([%$]\d+): *"([^"]*)" *\((.*)\)$/.exec(comment.trimEnd()) ?? [];
    if (name) operands.push({ name, constraint, expression });
  }
  return bind(operands);
}
