import { family, fault, flag, form, modifies, oneOf, since } from "../../declare.ts";
import { listOf } from "../../values.ts";
import {
  barrierIsAddress,
  blockToCluster,
  blockToGlobal,
  bulkBarrierOf,
  bulkSource,
  cacheHint,
  cachePolicyOf,
  type Direction,
  HOPPER,
  inBulkGroup,
  onBarrier,
  reduction,
  SCOPES,
} from "./parts.ts";

type Op = typeof reduction.valueType;

const TYPES_OF_OP: Record<Op, readonly string[]> = {
  and: ["b32", "b64"],
  or: ["b32", "b64"],
  xor: ["b32", "b64"],
  add: ["u32", "s32", "u64", "f16", "bf16", "f32", "f64"],
  inc: ["u32"],
  dec: ["u32"],
  min: ["u32", "s32", "u64", "s64", "f16", "bf16"],
  max: ["u32", "s32", "u64", "s64", "f16", "bf16"],
};

const ignores = [...SCOPES, "pred"];

const globalReduction = {
  op: reduction,
  noftz: flag("noftz"),
  type: oneOf("f16", "bf16", "b32", "u32", "s32", "b64", "u64", "s64", "f32", "f64"),
};

const reduce = (m: Direction) => ({ destination: modifies(m.destinationSpace), ...bulkSource(m) });

export const cpReduceAsyncBulk = family("cp.reduce.async.bulk", {
  ignores,
  needs: HOPPER,
  forms: {
    blockToCluster: form({
      slots: { ...blockToCluster, completion: onBarrier, op: reduction, type: oneOf("b32", "u32", "s32", "u64") },
      operands: (m) => ({ ...reduce(m), barrier: bulkBarrierOf(m) }),
      operandRules: barrierIsAddress,
      rules: sharedReductionExists,
    }),
    blockToGlobal: form({
      slots: { ...blockToGlobal, completion: inBulkGroup, cacheHint, ...globalReduction },
      operands: (m) => ({ ...reduce(m), cachePolicy: cachePolicyOf(m) }),
      rules: globalReductionExists,
    }),
  },
});

export const multimemCpReduceAsyncBulk = family("multimem.cp.reduce.async.bulk", {
  ignores,
  needs: since("9.1", "sm_90"),
  forms: {
    blockToGlobal: form({
      slots: { ...blockToGlobal, completion: inBulkGroup, ...globalReduction },
      operands: reduce,
      rules: globalReductionExists,
    }),
  },
});

function typeIsAmong(types: readonly string[], { op, type }: { op: Op; type: string }, memory: string) {
  const choices = types.map((choice) => `\`.${choice}\``);
  const message = `\`.${op}\` into ${memory} memory takes ${listOf(choices, "or")}, not \`.${type}\`.`;
  return !types.includes(type) && fault(type, message);
}

function sharedReductionExists(m: { op: Op; type: string }) {
  const types = TYPES_OF_OP[m.op].filter((type) => /^[bus]32$/.test(type) || (m.op === "add" && type === "u64"));
  return [typeIsAmong(types, m, "shared")];
}

function globalReductionExists(m: { op: Op; noftz: boolean; type: string }) {
  const addsHalves = m.op === "add" && (m.type === "f16" || m.type === "bf16");
  return [
    typeIsAmong(TYPES_OF_OP[m.op], m, "global"),
    addsHalves && !m.noftz && fault(m.type, `\`.add\` on \`.${m.type}\` always keeps subnormals: add \`.noftz\`.`),
    m.noftz && !addsHalves && fault("noftz", "`.noftz` goes only with `.add` on `.f16` or `.bf16`."),
  ];
}
