/** Where one element lies. A picture of several matrices numbers them as panels. */
export type Position = readonly [row: number, column: number, panel?: number];

interface Shape {
  /** The operand that holds the elements. */
  role: string;
  title: string;
  type: string;
  /** The width of an element's place in a register, padding included. */
  bits: number;
  rows: number;
  columns: number;
  /** What the rows and the columns count. */
  axes: readonly [string, string];
  /** The name of each matrix, where there are several or each has row addresses. */
  panels?: string[];
  /** The threads that run the instruction together. */
  threads: number;
  /** Whether thread `panel * rows + row` supplies the address of each row. */
  hasRowAddresses?: boolean;
  note?: string;
}

/** A layout as the manual gives it: from a thread and the index of one of its elements to a position. */
export interface Fragment extends Shape {
  /** Undefined for what the instruction does not read. */
  place(thread: number, index: number): Position | undefined;
  elementsPerThread: number;
}

/** A layout as it is drawn: from a cell, numbered by panel, row and column, to who holds it. */
export interface Layout extends Shape {
  threadOf: Uint8Array;
  /** Counts through a thread's registers, from the low bits of the first. */
  elementOf: Uint8Array;
  elementsPerRegister: number;
  registerCount: number;
}

/** Stands in for a picture that no second source confirms. */
export interface Undrawn {
  role: string;
  title: string;
  reason: string;
}

export const elementsPerRegister = (bits: number): number => Math.max(1, 32 / bits);

export function invert({ place, elementsPerThread, ...shape }: Fragment): Layout {
  const { rows, columns, panels, threads, bits } = shape;
  const threadOf = new Uint8Array((panels?.length ?? 1) * rows * columns);
  const elementOf = new Uint8Array(threadOf.length);
  for (let thread = 0; thread < threads; thread++) {
    for (let index = 0; index < elementsPerThread; index++) {
      const position = place(thread, index);
      if (!position) continue;
      const cell = ((position[2] ?? 0) * rows + position[0]) * columns + position[1];
      threadOf[cell] = thread;
      elementOf[cell] = index;
    }
  }
  const perRegister = elementsPerRegister(bits);
  const registerCount = elementsPerThread / perRegister;
  return { ...shape, threadOf, elementOf, elementsPerRegister: perRegister, registerCount };
}
