// Small whole modules that show one form, directive or special register at work.
import { TYPE_NEEDS } from "../isa/directives.ts";
import { type Gate, listNeeds } from "../isa/gates.ts";
import type { SpecialRegister } from "../isa/special-registers.ts";
import type { Match } from "../isa/spelling.ts";
import { lowestVersion, supportFor } from "../isa/support.ts";
import type { Form } from "../isa/table.ts";
import { findTarget } from "../isa/targets.ts";
import type { RegisterType } from "../isa/types.ts";
import { formatVersion, parseVersion } from "../isa/versions.ts";
import { gatesOf, isRemoved } from "./availability.ts";
import { plainestChoice } from "./choices.ts";
import { nearestMatch } from "./forms.ts";
import { REGISTER_STEMS, SAMPLE_NAMES, SampleOperands } from "./sample-operands.ts";

export interface Example {
  /** A whole module. */
  text: string;
  /** The statement that it is about, which starts at `offset`. */
  statement: string;
  offset: number;
}

/** The oldest target that current toolkits generate code for. */
const OLDEST_CURRENT = findTarget("sm_75").capability;
const FIRST_WITH_ADDRESS_SIZE = parseVersion("2.3");

/** The oldest current target that passes the gates, or else the newest old one, at its lowest version. */
export function headerFor(gates: readonly Gate[]): string {
  const support = supportFor(gates).filter(({ target }) => !target.name.startsWith("sm_101"));
  const current = support.filter(({ target }) => target.capability >= OLDEST_CURRENT);
  const { target } = current[0] ?? support[support.length - 1];
  const modern = lowestVersion(gates, target, FIRST_WITH_ADDRESS_SIZE);
  const version = formatVersion(modern ?? (lowestVersion(gates, target, parseVersion("1.4")) || target.firstVersion));
  return `.version ${version}\n.target ${target.name}\n${modern ? ".address_size 64\n" : ""}`;
}

/** What real code mostly has, where the table lists something else first. */
const USUAL_MODIFIERS = [
  ...["global", "shared", "shared::cta", "shared::cluster", "gpu", "add", "lt", "lo", "bfly", "2d", "x4"],
  ...["m16n8k16", "32x32b", "f32", "u32", "s32", "b32", "u64"],
];
/** Their type is that of an address, and current toolkits have no 32-bit ones. */
const ADDRESS_FAMILIES = ["cvta", "stacksave", "stackrestore", "alloca"];

/** Constants that say more than a register would, by role or by `family/role`. */
const USUAL_OPERANDS: Readonly<Record<string, string>> = {
  ...{
    mask: "0xffffffff",
    "pmevent/mask": "0x5",
    "shfl.sync/lane": "1",
    "shfl.sync/bounds": "31",
    "lop3/truthTable": "0xEA",
  },
  ...{ "prmt/selector": "0x5410", "bar/barrier": "0", "barrier/barrier": "0" },
};

function usualMatch(form: Form): Match {
  const usuals = ADDRESS_FAMILIES.includes(form.family.name) ? ["u64", ...USUAL_MODIFIERS] : USUAL_MODIFIERS;
  const start = plainestChoice(form).map((plainest, index) => {
    const { name, slot } = form.slots[index];
    if (plainest === undefined && name !== "space") return undefined;
    return usuals.find((usual) => slot.modifiers.includes(usual) && slot.isDocumented(usual)) ?? plainest;
  });
  return (nearestMatch(form, start, [], (gates) => !isRemoved(gates)) ?? nearestMatch(form, start)) as Match;
}

interface Surroundings {
  top?: string;
  parameter?: string;
  declaration?: string;
  after?: string;
  /** Other sample names that it brings in. */
  uses?: string;
}

const SURROUNDINGS: Record<string, Surroundings> = {
  [SAMPLE_NAMES.texref]: { top: `.global .texref ${SAMPLE_NAMES.texref};` },
  [SAMPLE_NAMES.samplerref]: { top: `.global .samplerref ${SAMPLE_NAMES.samplerref};` },
  [SAMPLE_NAMES.surfref]: { top: `.global .surfref ${SAMPLE_NAMES.surfref};` },
  [SAMPLE_NAMES.function]: { top: `.func ${SAMPLE_NAMES.function}()\n{\n    ret;\n}` },
  [SAMPLE_NAMES.kernelParam]: { parameter: `.param .u64 ${SAMPLE_NAMES.kernelParam}` },
  [SAMPLE_NAMES.signature]: { declaration: `${SAMPLE_NAMES.signature}: .callprototype _ ();` },
  [SAMPLE_NAMES.branchTargets]: {
    declaration: `${SAMPLE_NAMES.branchTargets}: .branchtargets ${SAMPLE_NAMES.label};`,
    after: `${SAMPLE_NAMES.label}:`,
  },
  [SAMPLE_NAMES.label]: { after: `${SAMPLE_NAMES.label}:` },
};

/** A kernel around the statement, declaring only what the statement names. */
function kernelAround(statement: string, registers: ReadonlyMap<RegisterType, number>, gates: Gate[]): Example {
  const named = statement.split(/[^\w%.]+/).filter((word) => Object.hasOwn(SURROUNDINGS, word));
  const all = (key: keyof Surroundings) => named.flatMap((name) => SURROUNDINGS[name][key] ?? []);
  const declarations = [
    ...[...registers].map(([type, count]) => `.reg .${type} ${REGISTER_STEMS[type]}<${count + 1}>;`),
    ...all("declaration"),
  ];
  const typeGates = gatesOf(listNeeds([...registers.keys()].map((type) => TYPE_NEEDS[type])));
  const before = [
    headerFor([...gates, ...typeGates]),
    ...all("top").map((item) => `${item}\n`),
    `.entry example${all("parameter").length > 0 ? `(${all("parameter")})` : "()"}`,
    "{",
    ...declarations.map((declaration) => `    ${declaration}`),
    ...(declarations.length > 0 ? [""] : []),
    "    ",
  ].join("\n");
  const after = [...all("after"), ...(statement === "ret;" ? [] : ["    ret;"]), "}", ""];
  return { text: [before + statement, ...after].join("\n"), statement, offset: before.length };
}

export function exampleOfForm(form: Form): Example {
  const { canonical, roles, needs } = usualMatch(form);
  const samples = new SampleOperands();
  const operands = roles
    .filter(({ operand }) => !operand.isOptional)
    .map((role) => {
      const usual = USUAL_OPERANDS[`${form.family.name}/${role.name}`] ?? USUAL_OPERANDS[role.name];
      return ` ${usual ?? samples.list([role])[0].text}`;
    });
  return kernelAround(`${canonical}${operands.join(",")};`, samples.used, gatesOf(needs));
}

export function exampleOfSpecialRegister({ name, type, isVector, count, needs }: SpecialRegister): Example {
  const held = type === "pred" ? type : type === "u64" ? "b64" : "b32";
  const statement = `mov.${type} ${REGISTER_STEMS[held]}1, ${name}${isVector ? ".x" : count ? "0" : ""};`;
  return kernelAround(statement, new Map([[held, 1]]), gatesOf(listNeeds(needs)));
}
