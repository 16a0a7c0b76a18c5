import type { Meanings } from "./meaning.ts";
import { ASYNC_MODIFIERS, ASYNC_OPERANDS, ASYNC_SLOTS, CACHE_POLICY } from "./memory/shared.ts";

const OPERATIONS = {
  and: "Bitwise AND with the value",
  or: "Bitwise OR with the value",
  xor: "Bitwise exclusive OR with the value",
  add: "Adds the value",
  inc: "Counts up by one, and wraps to 0 from the value or above",
  dec: "Counts down by one, and wraps to the value from 0 or from above the value",
  min: "Keeps the smaller of memory and the value",
  max: "Keeps the larger of memory and the value",
};

const op = "What is done to the memory";

const slots = {
  semantics: { about: "How this is ordered against other memory accesses", omitted: "As `.relaxed`" },
  scope: { about: "The threads for which this is atomic and ordered", omitted: "As `.gpu`" },
  op,
  noftz: "Confirms that subnormal numbers are kept",
};

const modifiers = {
  ...OPERATIONS,
  noftz: "Subnormal inputs and results are not flushed to zero",
  f32: "32-bit IEEE float; sums round to nearest even, and in global memory subnormals become zero",
};

const forms = {
  scalar: "Updates one integer, bit pattern or float.",
  half: "Adds to a 16-bit float, or to a packed pair; each half is atomic by itself.",
  floatVector: "Adds to consecutive floats in global memory; each is atomic by itself.",
  halfVector: "Updates consecutive 16-bit floats in global memory; each is atomic by itself.",
};

const operands = {
  address: "The memory to update",
  value: "What the memory is combined with",
  cachePolicy: CACHE_POLICY,
};

export const ATOMIC_MEANINGS: Meanings<"atomic"> = {
  atom: {
    anchor: "parallel-synchronization-and-communication-instructions-atom",
    summary: "Updates memory in one indivisible step, and returns what it held before.",
    forms: {
      ...forms,
      compareAndSwap: "Stores a value only if memory holds the expected one.",
      spareOperand: "Has a fourth operand, which ptxas accepts but the manual does not define.",
    },
    slots,
    modifiers: {
      ...modifiers,
      exch: "Exchange: stores the value",
      cas: "Compare and swap: stores the value if memory equals `expected`",
    },
    operands: {
      ...operands,
      result: "What the memory held before; `_` drops it",
      spare: "Has no defined meaning",
      expected: "What the memory must hold for the swap to happen",
      "compareAndSwap/value": "What is stored if the memory holds `expected`",
    },
  },
  red: {
    anchor: "parallel-synchronization-and-communication-instructions-red",
    summary: "Updates memory in one indivisible step, like `atom` but with no result to wait for.",
    forms,
    slots,
    modifiers,
    operands,
  },
  "red.async": {
    anchor: "parallel-synchronization-and-communication-instructions-red-async",
    summary: "Starts an atomic update of memory, and carries on without waiting for it.",
    forms: {
      cluster: "Updates the shared memory of another block in the cluster, and reports to an mbarrier there.",
      global: "Adds to global memory, ordered after this thread's earlier accesses.",
      withoutBarrier:
        "Names a completion mechanism but no mbarrier, which ptxas accepts but the manual does not define.",
    },
    slots: { ...ASYNC_SLOTS, op },
    modifiers: { ...OPERATIONS, ...ASYNC_MODIFIERS },
    operands: { ...ASYNC_OPERANDS, address: operands.address, value: operands.value },
  },
};
