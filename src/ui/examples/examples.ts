import { offerUndo, replaceText, source } from "../source/document.ts";

export interface Example {
  /** The name of its files in examples/. */
  file: string;
  title: string;
  about: string;
  /** The start of the instruction that is selected when it opens. */
  focus: string;
}

export const EXAMPLES: Example[] = [
  { file: "saxpy", title: "SAXPY", about: "A first kernel: parameters, a guard, loads and a store", focus: "cvta.to" },
  { file: "warp-reduce", title: "Warp reduction", about: "redux.sync, shared memory and atomics", focus: "redux.sync" },
  {
    file: "cache-policy",
    title: "Cache policies",
    about: "createpolicy keeps a table in L2",
    focus: "createpolicy.range",
  },
  { file: "mma", title: "Tensor cores", about: "cp.async, ldmatrix and mma.sync in a loop", focus: "mma.sync" },
  {
    file: "tma",
    title: "TMA transpose",
    about: "A tile load, an mbarrier and tensormap.replace",
    focus: "mbarrier.arrive",
  },
  { file: "wgmma", title: "Warpgroup multiply", about: "wgmma on shared-memory descriptors", focus: "wgmma.mma_async" },
  { file: "tcgen05", title: "Tensor memory", about: "tcgen05 from allocation to result", focus: "tcgen05.mma" },
  {
    file: "source-lines",
    title: "Source lines",
    about: "Line info, inlining, and a kernel with slips",
    focus: "shfl.sync",
  },
];

export const FIRST_EXAMPLE = EXAMPLES.find(({ file }) => file === "tma") as Example;

const TEXTS = import.meta.glob<string>("../../../examples/*.ptx", { query: "?raw", import: "default", eager: true });

const textOf = ({ file }: Example) => TEXTS[`../../../examples/${file}.ptx`];

export const targetOf = (example: Example) => /^\.target (\w+)/m.exec(textOf(example))?.[1];

export function openExample(example: Example): void {
  const { model } = source;
  const isOpen = (text: string) => text.length === model.getValueLength() && text === model.getValue();
  const replacesWork = !["", ...Object.values(TEXTS)].some(isOpen);
  const text = textOf(example);
  const start = text.indexOf(example.focus);
  replaceText(text, { start, end: start }, example.title);
  if (replacesWork) offerUndo(`Opened “${example.title}” in place of your text.`);
}
