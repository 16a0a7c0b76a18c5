import { ourVerdicts, type Setting } from "./harness.ts";
import { theirVerdicts } from "./ptxas.ts";

export interface Verdicts {
  /** The first error, or undefined for a statement that is accepted. */
  readonly ours: string | undefined;
  readonly theirs: string | undefined;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Asks the checker and ptxas about each statement, one module per setting. */
export function judge<T extends Setting & { statement: string }>(cases: readonly T[]): (T & Verdicts)[] {
  return groupBy(cases, ({ version, target }) => `${version} ${target}`).flatMap((group) => {
    const statements = group.map(({ statement }) => statement);
    const ours = ourVerdicts(group[0], statements);
    // A refused statement can make ptxas refuse a sound one after it, so those that we accept are asked apart.
    return groupBy(
      group.map((each, i) => ({ ...each, ours: ours[i] })),
      (each) => String(each.ours === undefined),
    ).flatMap((alike) => {
      const theirs = theirVerdicts(
        group[0],
        alike.map(({ statement }) => statement),
      );
      return alike.map((each, i) => ({ ...each, theirs: theirs[i] }));
    });
  });
}
