import type { Meanings } from "./meaning.ts";

const UNIFORM = {
  slots: {
    uniform: { about: "Whether the warp is known to stay together", omitted: "The warp's threads may diverge" },
  },
  modifiers: { uni: "A promise that all active threads of the warp go the same way" },
};
const POINTER_WIDTH = { type: "The width of a stack address" };

export const CONTROL_MEANINGS: Meanings<"control"> = {
  bra: {
    anchor: "control-flow-instructions-bra",
    summary: "Jumps to a label. With a guard such as `@%p1`, only the threads whose guard holds jump.",
    forms: { direct: "Jumps to a label of this function." },
    ...UNIFORM,
    operands: { target: "The label to go on from" },
  },
  "brx.idx": {
    anchor: "control-flow-instructions-brx-idx",
    summary: "Jumps to one of a list of labels, chosen by an index: the jump table of a `switch`.",
    forms: { indexed: "Jumps to the label at a position in a `.branchtargets` list." },
    ...UNIFORM,
    operands: {
      index: "The position in the list, from 0; past the end, the behaviour is undefined",
      targets: "The label of a `.branchtargets` list declared earlier in this function",
    },
  },
  call: {
    anchor: "control-flow-instructions-call",
    summary: "Runs a device function, and goes on with the next instruction when it returns.",
    forms: { direct: "Calls a function by its name.", indirect: "Calls the function whose address is in a register." },
    ...UNIFORM,
    operands: {
      results: "The registers or `.param` variables that receive what the function returns",
      callee: "The function, which must be declared before the call",
      arguments: "A register, a constant or a `.param` variable for each parameter",
      pointer: "The address of the function",
      signature: "What may be called: a `.callprototype`, a `.calltargets` list or an array of function addresses",
    },
  },
  ret: {
    anchor: "control-flow-instructions-ret",
    summary: "Returns to the caller. In a kernel, it ends the thread.",
    forms: { plain: "Leaves the function; its results are whatever its return parameters hold." },
    ...UNIFORM,
  },
  exit: {
    anchor: "control-flow-instructions-exit",
    summary: "Ends the thread, from any depth of calls. Barriers for the whole block stop waiting for it.",
    forms: { plain: "Ends this thread only." },
  },
  stacksave: {
    anchor: "stack-manipulation-instructions-stacksave",
    summary: "Reads the stack pointer, so that `stackrestore` can later free what `alloca` takes.",
    forms: { plain: "Copies the stack pointer to a register." },
    slots: POINTER_WIDTH,
    operands: { result: "The current stack pointer" },
  },
  stackrestore: {
    anchor: "stack-manipulation-instructions-stackrestore",
    summary: "Sets the stack pointer back, freeing all that `alloca` took since it was saved.",
    forms: { plain: "Sets the stack pointer from a register." },
    slots: POINTER_WIDTH,
    operands: { pointer: "A value from `stacksave` in this function" },
  },
  alloca: {
    anchor: "stack-manipulation-instructions-alloca",
    summary: "Takes memory from the thread's stack, until the function returns or `stackrestore` frees it.",
    forms: { plain: "Allocates a number of bytes that may be known only at run time." },
    slots: POINTER_WIDTH,
    operands: {
      result: "The address of the new memory, in the `.local` space",
      size: "How many bytes to take",
      alignment: "The alignment in bytes; 8 when left out",
    },
  },
  brkpt: {
    anchor: "miscellaneous-instructions-brkpt",
    summary: "Stops at a breakpoint, for a debugger.",
    forms: { plain: "Suspends execution." },
  },
  nanosleep: {
    anchor: "miscellaneous-instructions-nanosleep",
    summary: "Puts the thread to sleep for a short while, as a spin loop does to back off.",
    forms: { plain: "Sleeps for anything from no time to twice the time asked, and at most a millisecond." },
    slots: { type: "The type of the duration" },
    operands: { nanoseconds: "Roughly how long to sleep" },
  },
  pmevent: {
    anchor: "miscellaneous-instructions-pmevent",
    summary: "Signals performance-monitor events, which a profiler can count.",
    forms: { single: "Signals one of the 16 events.", masked: "Signals any set of the 16 events." },
    operands: { event: "The event's number", mask: "The events to signal, one bit each" },
  },
  trap: {
    anchor: "miscellaneous-instructions-trap",
    summary: "Aborts the kernel, and reports an error to the host.",
    forms: { plain: "Aborts the whole launch." },
  },
  setmaxnreg: {
    anchor: "miscellaneous-instructions-setmaxnreg",
    summary: "Changes how many registers each thread of the warp owns, trading them through a pool of the block.",
    forms: { plain: "All warps of a warpgroup must ask for the same count." },
    slots: { action: "Whether registers are taken or given back", type: "The type of the count" },
    modifiers: {
      inc: "Takes registers from the pool, waiting until it has enough",
      dec: "Gives registers back to the pool",
    },
    operands: { count: "The number of registers per thread afterwards" },
  },
};
