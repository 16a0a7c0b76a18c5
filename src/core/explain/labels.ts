import { inWords } from "../check/wording.ts";
import { slotMeaning } from "../isa/meanings/index.ts";
import type { Access, Operand } from "../isa/operands.ts";
import type { Form } from "../isa/table.ts";

const LABELS = new Map([
  ["nan", "NaN"],
  ["nonCoherent", "non-coherent"],
]);

/** A slot, role or form as a label: "L1 eviction" for `l1Eviction`, "A layout" for `aLayout`. */
export function labelOf(name: string): string {
  return (LABELS.get(name) ?? inWords(name)).replace(/^(?:[abcd]|l[12]|cta)(?= )/, (word) => word.toUpperCase());
}

/** What holds when a slot is left out. */
export function defaultOf(form: Form, slot: string): string | undefined {
  return slotMeaning(form, slot)?.omitted?.replace(/^`[^`]+`$/, "As $&");
}

const ACCESS: Record<Access, string> = { read: "read", write: "written", readWrite: "read, written" };
const MEMORY_ACCESS: Record<Access, string> = { read: "read from", write: "written to", readWrite: "updated" };
const REFERENTS = { label: "label", branchTargets: "label list", function: "function", signature: "prototype" };

/** For an address, what happens to the memory there. */
export function accessOf(operand: Operand): string | undefined {
  const { access, memoryAccess, shape } = operand;
  if (shape === "reference" || typeOf(operand) === "constant") return undefined;
  return memoryAccess ? MEMORY_ACCESS[memoryAccess] : ACCESS[access];
}

/** In a word or two: "4 × f32", "global address". */
export function typeOf({ shape, types, length, space, referent, registers, sink }: Operand): string {
  if (sink === "required") return "sink";
  switch (shape) {
    case "address":
      return `${space ?? "generic"} address`;
    case "vector":
      return `${length} × ${types[0]}`;
    case "tuple":
      return "handle and coordinates";
    case "arguments":
      return "list";
    case "reference":
      return REFERENTS[referent ?? "label"];
    case "value":
      return registers === 0 && !types[0].endsWith("ref") ? "constant" : types[0];
  }
}

/** The limit on a constant, as "1 or -1". */
export function limitOf({ documentedValues, values }: Operand): string | undefined {
  return (documentedValues ?? values)?.description;
}
