import { bra, brx, call, exit, ret } from "./flow.ts";
import { brkpt, nanosleep, pmevent, setmaxnreg, trap } from "./miscellaneous.ts";
import { alloca, stackrestore, stacksave } from "./stack.ts";

export const CONTROL = [
  bra,
  brx,
  call,
  ret,
  exit,
  stacksave,
  stackrestore,
  alloca,
  brkpt,
  nanosleep,
  pmevent,
  trap,
  setmaxnreg,
] as const;
