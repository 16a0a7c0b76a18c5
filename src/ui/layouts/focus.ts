// What is pointed at, what that lights, and how to say it.
import type { Picture, Register } from "../../core/service/index.ts";

export type Target =
  | { kind: "thread"; thread: number }
  | { kind: "register"; role: string; index: number }
  | { kind: "cell"; role: string; cell: number };

export interface Lit {
  thread?: number;
  /** Lit by name, so an accumulator lights up in both C and D. */
  register?: Register;
  cell?: { picture: Picture; index: number };
  readout: string;
}

export interface Pointer {
  lit: Lit | undefined;
  hover(target?: Target): void;
  /** Keeps a target lit, or lets it go. */
  pin(target: Target): void;
}

export const WARP_THREADS = 32;

export const registerOf = (picture: Picture, cell: number): Register =>
  picture.registers[Math.floor(picture.elementOf[cell] / picture.elementsPerRegister)];

export const partOf = (picture: Picture, cell: number): number => picture.elementOf[cell] % picture.elementsPerRegister;

export function litBy(target: Target, pictures: Picture[]): Lit | undefined {
  if (target.kind === "thread") return { thread: target.thread, readout: describeThread(pictures, target.thread) };
  const picture = pictures.find(({ role }) => role === target.role);
  if (!picture) return undefined;
  if (target.kind === "register") {
    return { register: picture.registers[target.index], readout: describeRegister(picture, target.index) };
  }
  const { cell } = target;
  return {
    thread: picture.threadOf[cell],
    register: registerOf(picture, cell),
    cell: { picture, index: cell },
    readout: describeCell(picture, cell),
  };
}

function threadName({ threads }: Picture, thread: number): string {
  const warp = Math.floor(thread / WARP_THREADS);
  return threads > WARP_THREADS ? `${thread} (warp ${warp}, lane ${thread % WARP_THREADS})` : String(thread);
}

function describeCell(picture: Picture, cell: number): string {
  const { title, rows, columns, panels, bits, elementsPerRegister, hasRowAddresses, threadOf } = picture;
  const line = Math.floor(cell / columns);
  const panel = panels?.[Math.floor(line / rows)];
  const matrix = hasRowAddresses ? panel : panel ? `${title} of ${panel}` : title;
  const low = partOf(picture, cell) * bits;
  const part = elementsPerRegister === 1 ? "" : bits === 1 ? `, bit ${low}` : `, bits ${low}–${low + bits - 1}`;
  const owner = `thread ${threadName(picture, threadOf[cell])}, ${registerOf(picture, cell).name}${part}`;
  const address = hasRowAddresses ? `; thread ${line} gives the row's address` : "";
  return `${matrix}, row ${line % rows}, column ${cell % columns}: ${owner}${address}`;
}

const cellsWhere = ({ threadOf }: Picture, holds: (cell: number) => boolean) => [...threadOf.keys()].filter(holds);

/** As `rows 1, 9 × columns 2–3, 10–11`. What a thread or a register holds is always such a product. */
function describeArea({ rows, columns }: Picture, cells: number[]): string {
  const lines = cells.map((cell) => Math.floor(cell / columns) % rows);
  const places = cells.map((cell) => cell % columns);
  return `${listRanges("row", lines)} × ${listRanges("column", places)}`;
}

const MOST_RANGES = 4;

function listRanges(noun: string, numbers: number[]): string {
  const all = new Set(numbers.sort((a, b) => a - b));
  const starts = [...all].filter((number) => !all.has(number - 1));
  const ends = [...all].filter((number) => !all.has(number + 1));
  const ranges = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
  if (ranges.length > MOST_RANGES) ranges.splice(2, ranges.length - 3, "…");
  return `${noun}${all.size > 1 ? "s" : ""} ${ranges.join(", ")}`;
}

function describeThread(pictures: Picture[], thread: number): string {
  const holdings = pictures.flatMap((picture) => {
    const { title, rows, columns, panels, hasRowAddresses, threadOf } = picture;
    const cells = cellsWhere(picture, (cell) => threadOf[cell] === thread);
    if (cells.length === 0) return [];
    const area = describeArea(picture, cells);
    if (!hasRowAddresses) return [`${title} ${area}`];
    const isSupplier = thread < threadOf.length / columns;
    const row = isSupplier && `row ${thread % rows} of ${panels?.[Math.floor(thread / rows)]}`;
    return [area, row ? `gives the address of ${row}` : "its address selects no row"];
  });
  const [{ panels, hasRowAddresses, rows, columns, threadOf }] = pictures;
  const product = !hasRowAddresses && panels?.[Math.floor(threadOf.indexOf(thread) / (rows * columns))];
  return `Thread ${threadName(pictures[0], thread)}${product ? `, in ${product}` : ""}: ${holdings.join("; ")}`;
}

function describeRegister(picture: Picture, index: number): string {
  const { title, registers, rows, columns, panels, hasRowAddresses } = picture;
  const cells = cellsWhere(picture, (cell) => registerOf(picture, cell) === registers[index]);
  const matrix = hasRowAddresses ? panels?.[Math.floor(cells[0] / (rows * columns))] : title;
  return `${registers[index].name}: ${matrix}, ${describeArea(picture, cells)}`;
}
