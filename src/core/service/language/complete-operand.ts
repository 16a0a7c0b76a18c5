import type { Environment } from "../../check/environment.ts";
import { specialRegisterMeaning } from "../../isa/meanings/special-registers.ts";
import { type Operand, type OperandRole, type Referent, reads, type VariableSpace } from "../../isa/operands.ts";
import { SPECIAL_REGISTERS } from "../../isa/special-registers.ts";
import { spell } from "../../isa/spelling.ts";
import { type TypeSet, typeSetOf } from "../../isa/types.ts";
import { isKernel, isOpaque } from "../../semantics/declarations.ts";
import type { SymbolKind } from "../../semantics/symbols.ts";
import type { Tree } from "../../syntax/tree.ts";
import { isAvailable } from "./availability.ts";
import { completeNames, type Fits, type NameQuery } from "./complete-names.ts";
import { type OpenList, openLists } from "./cursor.ts";
import { explainSpecialRegister } from "./explanations.ts";
import { possibleRoles } from "./signature.ts";
import type { Completion } from "./types.ts";

const PREDICATE = reads("pred");
const INDEX = reads("u32");
const NARROW_ADDRESSES = typeSetOf("b32", "u32", "s32");
const WIDE_ADDRESSES = typeSetOf("b64", "u64", "s64");
const REFERENT_KINDS: Record<Referent, readonly SymbolKind[]> = {
  label: ["label"],
  branchTargets: ["branchTargets"],
  function: ["function"],
  signature: ["callPrototype", "callTargets"],
};

/** An operand, and whether the cursor is between its brackets, braces or parentheses. */
interface Wanted {
  readonly operand: Operand;
  readonly isInside: boolean;
}

function wantedAt(roles: readonly OperandRole[], [{ items }, ...inner]: OpenList[]): Wanted[] {
  const written = items[items.length - 1];
  return possibleRoles(roles, items).flatMap((index): Wanted[] => {
    const { operand } = roles[index];
    if (inner.length === 0 && written.includes("|")) {
      return operand.predicate === "no" ? [] : [{ operand: PREDICATE, isInside: false }];
    }
    if (inner.length === 0) return [{ operand, isInside: false }];
    if (operand.shape === "tuple") return wantedAt(operand.parts, inner);
    const isIndex = operand.startsWithIndex && inner[0].items.length === 1;
    return operand.shape === "value" && !operand.allowsBraces
      ? []
      : [{ operand: isIndex ? INDEX : operand, isInside: true }];
  });
}

/** ptxas takes nearly any register as an address, but only one of the right width makes sense. */
function addressRegisters({ registers, space, variableSpaces }: Operand, { addressSize }: Environment): TypeSet {
  if (addressSize === 32) return registers & NARROW_ADDRESSES;
  const reachesGlobal = space === "global" || variableSpaces.includes("global");
  return (reachesGlobal && registers & WIDE_ADDRESSES) || registers & (NARROW_ADDRESSES | WIDE_ADDRESSES);
}

function fitsFor({ operand, isInside }: Wanted, environment: Environment): Fits {
  const { shape } = operand;
  const registers = shape === "address" ? addressRegisters(operand, environment) : operand.registers;
  return ({ kind, storage, tree, node, parameter }) => {
    if (operand.sink === "required") return false;
    if (operand.referent) {
      return REFERENT_KINDS[operand.referent].includes(kind) && !(kind === "function" && isKernel(tree as Tree, node));
    }
    if (!storage) return kind === "function" && operand.allowsFunction;
    if (shape === "arguments") return isInside && (kind === "register" || (storage.space === "param" && !parameter));
    if (kind === "variable") {
      if (isOpaque(storage)) return operand.types.includes(storage.type);
      const hasAddress = shape === "address" || (shape === "value" && (storage.space !== "param" || !!parameter));
      const isReadOnly = operand.memoryAccess === "write" && (parameter === "kernel" || parameter === "input");
      return hasAddress && !isReadOnly && operand.variableSpaces.includes(storage.space as VariableSpace);
    }
    if (!(typeSetOf(storage.type) & registers)) return false;
    if (shape === "vector" && !isInside) return storage.vectorSize === operand.length;
    return storage.vectorSize === 0 || (shape !== "address" && !operand.refusals.includes("component") && "component");
  };
}

function specialRegistersFor({ operand, isInside }: Wanted, environment: Environment): Completion[] {
  if (!operand.allowsSpecialRegister || (operand.shape !== "value" && !isInside)) return [];
  const isFloat = /^b?f/.test(operand.types[0]);
  return SPECIAL_REGISTERS.flatMap((special) => {
    if (isFloat || !(typeSetOf(special.type) & operand.registers) || !isAvailable(special.needs, environment))
      return [];
    const endings = special.isVector ? [".x", ".y", ".z"] : [""];
    return (special.count ? Array.from({ length: special.count }, (_, index) => String(index)) : endings).map(
      (ending): Completion => ({
        label: special.name + ending,
        kind: "specialRegister",
        detail: specialRegisterMeaning(special).summary,
        explanation: explainSpecialRegister(special, special.name + (special.count ? ending : "")),
      }),
    );
  });
}

export function completeGuard(query: NameQuery, environment: Environment): Completion[] {
  return completeNames(query, fitsFor({ operand: PREDICATE, isInside: false }, environment));
}

/** `operands` is their text up to the cursor. */
export function completeOperand(
  mnemonic: string,
  operands: string,
  query: NameQuery,
  environment: Environment,
): Completion[] {
  // Only a constant follows an operator or a finished operand.
  if (/[+*/<>&^~)\]}]\s*-?$|[\w$]\s+$/.test(operands.slice(0, operands.length - query.typed.length).slice(-80)))
    return [];
  const { matches } = spell(mnemonic);
  if (matches.length === 0) return completeNames(query, ({ kind }) => kind !== "unknown");

  const lists = openLists(operands);
  const items = matches
    .flatMap(({ roles }) => wantedAt(roles, lists))
    .flatMap((wanted) => {
      const { shape, selectors } = wanted.operand;
      const names = completeNames(query, fitsFor(wanted, environment));
      if (shape === "address")
        return wanted.isInside ? names : names.map((item) => ({ ...item, text: `[${item.label}]` }));
      const base = query.typed.includes(".") && names.find(({ label }) => query.typed.startsWith(`${label}.`));
      const selected = base ? selectors.map((selector) => ({ ...base, label: `${base.label}.${selector}` })) : [];
      return [...selected, ...names, ...specialRegistersFor(wanted, environment)];
    });
  return [...new Map(items.map((item) => [item.label, item])).values()];
}
