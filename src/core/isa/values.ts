/** The constants that an operand allows. */
export interface ValueSet {
  has(value: number): boolean;
  /** Completes "must be …". */
  readonly description: string;
  /** Members that stand for the set, its edges among them. */
  readonly examples: readonly number[];
}

export function between(lowest: number, highest: number, step = 1): ValueSet {
  return {
    has: (value) => value >= lowest && value <= highest && value % step === 0,
    description: `${step > 1 ? `a multiple of ${step} ` : ""}from ${lowest} to ${highest}`,
    examples: [lowest, highest],
  };
}

export function among(...values: number[]): ValueSet {
  return { has: (value) => values.includes(value), description: listOf(values.map(String), "or"), examples: values };
}

export function atLeast(lowest: number): ValueSet {
  return { has: (value) => value >= lowest, description: `${lowest} or more`, examples: [lowest, lowest + 1] };
}

export function multipleOf(step: number): ValueSet {
  return { has: (value) => value % step === 0, description: `a multiple of ${step}`, examples: [step, 4 * step] };
}

/** "a, b or c" */
export function listOf(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
