import type { Meanings } from "./meaning.ts";

const SECTION = "parallel-synchronization-and-communication-instructions";
const mask = "The lanes that take part, one bit each; it must include this thread";

const shuffle = {
  forms: { shuffle: "Each thread takes the value of the lane that the mode picks for it." },
  slots: { mode: "How the lane to read is found" },
  modifiers: {
    up: "Reads from `lane` places below this thread, so values move up",
    down: "Reads from `lane` places above this thread, so values move down",
    bfly: "Reads from this thread's lane XOR `lane`: a butterfly exchange",
    idx: "Reads from the lane numbered `lane`",
  },
  operands: {
    result: "The value read, or this thread's own if that lane is out of bounds; after `|`, whether it was in bounds",
    value: "The value that this thread offers",
    lane: "The lane to read, or the distance to it; the low five bits count",
    bounds: "Bits 0–4 limit the lane to read; bits 8–12 are a mask that splits the warp into segments",
    mask,
  },
};

const vote = {
  forms: {
    reduce: "Answers one yes-or-no question about all the predicates.",
    ballot: "Collects the predicates into a mask, one bit for each lane.",
  },
  slots: { mode: "What is asked of the predicates", type: "The type of the result" },
  modifiers: {
    all: "True if every predicate is true",
    any: "True if at least one predicate is true",
    uni: "True if all the predicates agree",
    ballot: "Each lane's bit is its predicate, or 0 if it does not take part",
  },
  operands: { result: "The outcome, the same in every thread that takes part", condition: "This thread's vote", mask },
};

export const WARP_MEANINGS: Meanings<"warp"> = {
  shfl: {
    anchor: "data-movement-and-conversion-instructions-shfl",
    summary: "Passes registers between the active threads of a warp. `shfl.sync` replaces it.",
    ...shuffle,
  },
  "shfl.sync": {
    anchor: "data-movement-and-conversion-instructions-shfl-sync",
    summary: "Passes registers between the threads named in a warp mask, without going through memory.",
    ...shuffle,
  },
  vote: {
    anchor: `${SECTION}-vote`,
    summary: "Combines a predicate from each active thread of a warp. `vote.sync` replaces it.",
    ...vote,
  },
  "vote.sync": {
    anchor: `${SECTION}-vote-sync`,
    summary: "Combines a predicate from each thread named in a warp mask.",
    ...vote,
  },
  "match.sync": {
    anchor: `${SECTION}-match-sync`,
    summary: "Finds the threads of a warp that hold the same value.",
    forms: { any: "Tells each thread which lanes share its value.", all: "Tests whether all lanes hold one value." },
    slots: { mode: "Whether some or all of the values must be equal", type: "The size of the compared values" },
    modifiers: { any: "Groups the lanes by value", all: "Succeeds only if every value is the same" },
    operands: {
      "any/result": "The lanes whose value equals this thread's, one bit each",
      "all/result": "The lanes taking part if all values are equal, else 0; after `|`, whether they are",
      value: "This thread's value",
      mask,
    },
  },
  activemask: {
    anchor: `${SECTION}-activemask`,
    summary: "Tells which threads of the warp are running this instruction together.",
    forms: { query: "Reads the mask of active lanes, without waiting for any other." },
    slots: { type: "The size of the mask" },
    operands: { result: "One bit for each lane; 0 for one that has exited, is elsewhere or is predicated off" },
  },
  "redux.sync": {
    anchor: `${SECTION}-redux-sync`,
    summary: "Combines one value from each thread named in a warp mask, and gives all of them the result.",
    forms: {
      arithmetic: "The sum, minimum or maximum of 32-bit integers.",
      bitwise: "The AND, OR or XOR of 32-bit words.",
      float: "The minimum or maximum of 32-bit floats.",
    },
    slots: {
      op: "How the values are combined",
      abs: { about: "Whether signs are ignored", omitted: "Values are compared with their signs" },
      nan: { about: "Whether a NaN wins", omitted: "NaNs are skipped, unless all values are NaN" },
    },
    modifiers: {
      add: "The sum, wrapping at 32 bits",
      min: "The smallest value",
      max: "The largest value",
      and: "The bits set in every value",
      or: "The bits set in any value",
      xor: "The bits set in an odd number of values",
      abs: "Uses the absolute value of each input",
      NaN: "The result is NaN if any value is",
    },
    operands: {
      result: "The combined value, the same in every thread that takes part",
      value: "This thread's contribution",
      mask,
    },
  },
  "elect.sync": {
    anchor: `${SECTION}-elect-sync`,
    summary: "Picks one thread of a warp to act for the others, as when issuing a TMA copy.",
    forms: { elect: "Picks a leader; the same mask always gives the same one." },
    operands: { leader: "The leader's lane; after `|`, a predicate that is true in the leader alone", mask },
  },
};
