import { family, fault, form, maybe, oneOf, reads, since, undocumented, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { ftz, HALF_ARITHMETIC, HOPPER_BFLOATS, INTEGER_TYPES, ignores } from "../arithmetic/slots.ts";

const WHOLE_TYPES = ["b16", "b32", "b64", ...INTEGER_TYPES] as const;
export const SCALAR_TYPES = [...WHOLE_TYPES, "f32", "f64"] as const;

const ORDERED = ["eq", "ne", "lt", "le", "gt", "ge"] as const;
const UNSIGNED = ["lo", "ls", "hi", "hs"] as const;
const UNSIGNED_ALIASES: Readonly<Record<string, string>> = { lo: "lt", ls: "le", hi: "gt", hs: "ge" };
const NAN_AWARE = ["equ", "neu", "ltu", "leu", "gtu", "geu", "num", "nan"] as const;

const anyComparison = oneOf(...ORDERED, ...UNSIGNED, ...NAN_AWARE);
const floatComparison = oneOf(...ORDERED, ...NAN_AWARE);
const booleanOp = maybe("and", "or", "xor");

const halves = oneOf("f16", "bf16").where({ f16: HALF_ARITHMETIC, bf16: HOPPER_BFLOATS });
const packedHalves = oneOf("f16x2", "bf16x2").where({ f16x2: HALF_ARITHMETIC, bf16x2: HOPPER_BFLOATS });

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

function comparisonFits(comparison: string, type: TypeName) {
  const refuse = (reason: string) =>
    fault(comparison, `\`.${comparison}\` cannot compare \`.${type}\` values: ${reason}.`);
  if (/^b\d/.test(type)) {
    return !isAmong(["eq", "ne"], comparison) && refuse("plain bits have only `.eq` and `.ne`, so name a numeric type");
  }
  if (isAmong(UNSIGNED, comparison)) {
    return !type.startsWith("u") && refuse(`it is for unsigned integers, so use \`.${UNSIGNED_ALIASES[comparison]}\``);
  }
  return isAmong(NAN_AWARE, comparison) && isAmong(INTEGER_TYPES, type) && refuse("only floats can be NaN");
}

function ftzFits(hasFtz: boolean, type: TypeName) {
  const message = `\`.ftz\` flushes only \`.f16\`, \`.f16x2\` and \`.f32\` values, not \`.${type}\`: drop it.`;
  return hasFtz && !isAmong(["f16", "f16x2", "f32"], type) && fault("ftz", message);
}

function inputs(m: { booleanOp: string | undefined }, type: TypeName, resultType = type) {
  const isBfloat = type.startsWith("bf") || resultType.startsWith("bf");
  const combined = isBfloat ? reads("pred").registerOnly() : reads("pred");
  return { a: reads(type), b: reads(type), c: m.booleanOp !== undefined && combined };
}

interface SetModifiers {
  readonly comparison: string;
  readonly booleanOp: string | undefined;
  readonly ftz: boolean;
  readonly resultType: TypeName;
  readonly sourceType: TypeName;
}

const setOperands = (m: SetModifiers) => ({ result: writes(m.resultType), ...inputs(m, m.sourceType, m.resultType) });
const sourceRules = (m: SetModifiers) => [comparisonFits(m.comparison, m.sourceType), ftzFits(m.ftz, m.sourceType)];

function halfResultFits({ resultType, sourceType }: SetModifiers) {
  const message = `Comparing \`.${sourceType}\` values cannot give \`.${resultType}\`: use \`.${sourceType}\`, \`.u32\` or \`.s32\` for the result.`;
  const isOtherHalf =
    sourceType === "bf16" ? resultType === "f16" : /f16x2/.test(resultType) && resultType !== sourceType;
  return isOtherHalf && fault(resultType, message);
}

const HALVES_TO_INTEGERS = since("6.5", "sm_53");

export const set = family("set", {
  ignores,
  forms: {
    scalar: form({
      slots: {
        comparison: anyComparison,
        booleanOp,
        ftz,
        resultType: oneOf("u32", "s32", "f32"),
        sourceType: oneOf(...SCALAR_TYPES),
      },
      operands: setOperands,
      rules: sourceRules,
    }),
    toHalf: form({
      slots: {
        comparison: anyComparison,
        booleanOp,
        ftz,
        resultType: halves,
        sourceType: oneOf(...SCALAR_TYPES, "f16", "bf16").where({ bf16: undocumented }),
      },
      operands: setOperands,
      rules: (m) => [
        ...sourceRules(m),
        halfResultFits(m),
        m.ftz && m.resultType === "bf16" && fault("ftz", "`set` cannot flush with a `.bf16` result: drop `.ftz`."),
      ],
    }),
    fromHalf: form({
      slots: {
        comparison: floatComparison,
        booleanOp,
        ftz,
        resultType: oneOf("u16", "s16", "u32", "s32").needs(HALVES_TO_INTEGERS),
        sourceType: halves,
      },
      operands: setOperands,
      rules: sourceRules,
    }),
    packedHalf: form({
      slots: {
        comparison: floatComparison,
        booleanOp,
        ftz,
        resultType: oneOf("f16x2", "bf16x2", "u32", "s32").where({ u32: HALVES_TO_INTEGERS, s32: HALVES_TO_INTEGERS }),
        sourceType: packedHalves,
      },
      operands: setOperands,
      rules: (m) => [...sourceRules(m), halfResultFits(m)],
    }),
  },
});

interface SetpModifiers {
  readonly booleanOp: string | undefined;
  readonly type: TypeName;
}

const predicate = writes("pred").orSink();
const onePredicate = (m: SetpModifiers) => ({ result: predicate, ...inputs(m, m.type) });
const twoPredicates = (m: SetpModifiers) => ({ ...onePredicate(m), result: predicate.withPredicate("allowed") });
const flushRules = (m: { ftz: boolean; type: TypeName }) => [ftzFits(m.ftz, m.type)];

export const setp = family("setp", {
  ignores,
  forms: {
    integer: form({
      slots: { comparison: oneOf(...ORDERED, ...UNSIGNED), booleanOp, type: oneOf(...WHOLE_TYPES) },
      operands: twoPredicates,
      rules: (m) => [comparisonFits(m.comparison, m.type)],
    }),
    float: form({
      slots: { comparison: floatComparison, booleanOp, ftz, type: oneOf("f32", "f64") },
      operands: twoPredicates,
      rules: flushRules,
    }),
    half: form({
      slots: { comparison: floatComparison, booleanOp, ftz, type: halves },
      operands: onePredicate,
      rules: flushRules,
    }),
    packedHalf: form({
      slots: { comparison: floatComparison, booleanOp, ftz, type: packedHalves },
      operands: twoPredicates,
      rules: flushRules,
    }),
  },
});
