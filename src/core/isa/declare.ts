/** Everything that a family's declaration is written with. */
export { family, fault, form, operandNeeds } from "./family.ts";
export { anyOf, because, removed, since, undocumented } from "./gates.ts";
export {
  callList,
  constant,
  loadsFrom,
  modifies,
  names,
  optional,
  pointsTo,
  reads,
  storesTo,
  tuple,
  updates,
  writes,
} from "./operands.ts";
export { flag, maybe, oneOf } from "./slots.ts";
export { among, atLeast, between, multipleOf } from "./values.ts";
