export interface Logic {
  /** In C notation over `a`, `b` and `c`. No formula of `~ & | ^` has fewer operands and operators. */
  readonly formula: string;
  /** What the function is known as. */
  readonly name?: string;
  /** Row `i` is bit `i` of the table. */
  readonly rows: { a: number; b: number; c: number; result: number }[];
}

const INPUTS = { a: 0xf0, b: 0xcc, c: 0xaa };

export function decodeLop3(table: number): Logic {
  formulas ??= shortestFormulas();
  const rows = Array.from({ length: 8 }, (_, row) => {
    const [a, b, c, result] = [INPUTS.a, INPUTS.b, INPUTS.c, table].map((column) => (column >> row) & 1);
    return { a, b, c, result };
  });
  return { formula: formulas[table].text, name: nameOf(table), rows };
}

function nameOf(table: number): string | undefined {
  if (table === 0xe8) return "the majority of the three bits, as in an adder's carry";
  if (table === 0x96) return "the parity of the three bits, as in an adder's sum";
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    const [mask, set, clear] = [...order].map((name) => INPUTS[name as keyof typeof INPUTS]);
    if (table === ((mask & set) | (~mask & clear))) return `a bitwise select, ${order[0]} ? ${order[1]} : ${order[2]}`;
  }
  return undefined;
}

interface Formula {
  readonly table: number;
  readonly text: string;
  /** The outermost one, if it is binary. */
  readonly operator?: string;
}

let formulas: Formula[] | undefined;

const OPERATORS = Object.entries({
  "&": (x: number, y: number) => x & y,
  "|": (x: number, y: number) => x | y,
  "^": (x: number, y: number) => x ^ y,
});

/** The parts of a shortest formula are shortest too, so each size is built from the winners of smaller sizes. */
function shortestFormulas(): Formula[] {
  const best: Formula[] = [];
  const bySize: Formula[][] = [[], Object.entries(INPUTS).map(([text, table]) => ({ table, text }))];
  for (const formula of [...bySize[1], { table: 0, text: "0" }, { table: 0xff, text: "~0" }]) {
    best[formula.table] = formula;
  }
  for (let size = 2; Object.keys(best).length < 256; size++) {
    const found = new Map<number, Formula>();
    const offer = (formula: Formula): void => {
      const rival = found.get(formula.table);
      if (!rival || readsBetter(formula.text, rival.text)) found.set(formula.table, formula);
    };
    for (const inner of bySize[size - 1]) {
      if (!best[inner.table ^ 0xff]) offer({ table: inner.table ^ 0xff, text: `~${asOperand(inner)}` });
    }
    for (let leftSize = 1; leftSize < size - 1; leftSize++) {
      for (const left of bySize[leftSize]) {
        for (const right of bySize[size - 1 - leftSize]) {
          for (const [operator, apply] of OPERATORS) {
            const table = apply(left.table, right.table);
            if (best[table]) continue;
            offer({ table, operator, text: `${asOperand(left, operator)} ${operator} ${asOperand(right, operator)}` });
          }
        }
      }
    }
    bySize.push([...found.values()]);
    for (const formula of found.values()) best[formula.table] = formula;
  }
  return best;
}

/** Few people know C's precedence among these operators, so only a chain of one goes without parentheses. */
function asOperand({ text, operator }: Formula, outer?: string): string {
  return operator && operator !== outer ? `(${text})` : text;
}

/** Fewer parentheses, then inputs in the order of the alphabet. */
function readsBetter(text: string, rival: string): boolean {
  const inputsOf = (formula: string) => formula.replace(/[^abc]/g, "");
  return text.length === rival.length ? inputsOf(text) < inputsOf(rival) : text.length < rival.length;
}
