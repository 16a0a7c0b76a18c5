import { bindRoles, countOf, type Resolved } from "../isa/binding.ts";
import type { OperandFacts } from "../isa/family.ts";
import type { Operand, OperandRole } from "../isa/operands.ts";
import { evaluate } from "../semantics/constants.ts";
import { Char } from "../syntax/characters.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { numberOf } from "./values.ts";

/** Runs a form's own rules about its operands. */
export function checkOperandRules(c: Context, mnemonic: NodeId, { match, nodes }: Resolved): void {
  const nodeOfRole = new Map<string | undefined, NodeId>();
  const facts = factsByRole(c, match.roles, nodes, nodeOfRole);
  for (const outcome of match.form.declaration.operandRules?.(facts, match.values, c.environment) ?? []) {
    if (!outcome) continue;
    if ("needs" in outcome) c.require(outcome.needs, nodeOfRole.get(outcome.role) ?? mnemonic, outcome.what);
    else c.error("operand-rule", nodeOfRole.get(outcome.culprit) ?? mnemonic, outcome.message);
  }
}

function factsByRole(
  c: Context,
  roles: readonly OperandRole[],
  nodes: readonly NodeId[],
  nodeOfRole: Map<string | undefined, NodeId>,
): Record<string, OperandFacts> {
  const facts: Record<string, OperandFacts> = {};
  roles.forEach(({ name, operand }, i) => {
    if (nodes[i] === NO_NODE) return;
    nodeOfRole.set(name, nodes[i]);
    facts[name] = factsOf(c, nodes[i], operand, nodeOfRole);
  });
  return facts;
}

const ENCLOSING = [Kind.Vector, Kind.Address, Kind.Arguments];
const AROUND_A_NAME = [Kind.Pair, Kind.Select, Kind.Offset, Kind.Index, Kind.Unary, ...ENCLOSING];

function factsOf(
  c: Context,
  written: NodeId,
  operand: Operand,
  nodeOfRole: Map<string | undefined, NodeId>,
): OperandFacts {
  const { tree } = c;
  const facts: { -readonly [Key in keyof OperandFacts]: OperandFacts[Key] } = {
    isSink: false,
    hasMinus: false,
    hasPredicate: tree.kind(written) === Kind.Pair,
    hasOffset: false,
  };
  if (operand.shape === "tuple") {
    const { nodes } = bindRoles(tree, tree.children(written), operand.parts);
    facts.parts = factsByRole(c, operand.parts, nodes, nodeOfRole);
  }

  // Descend to the name at the operand's heart, noting what is around it.
  let node = written;
  for (
    let kind = tree.kind(node);
    AROUND_A_NAME.includes(kind) && tree.first(node) < tree.next(node);
    kind = tree.kind(node)
  ) {
    const first = tree.first(node);
    if (ENCLOSING.includes(kind)) facts.length ??= countOf(tree, node);
    if (kind === Kind.Select) facts.selector = tree.textOf(tree.next(first)).slice(1);
    if (kind === Kind.Offset || kind === Kind.Index) facts.hasOffset = true;
    if (kind === Kind.Unary) facts.hasMinus = tree.bytes[tree.start(first)] === Char.Minus;
    node = kind === Kind.Unary ? tree.next(first) : first;
  }
  facts.isSink = tree.kind(node) === Kind.Sink && facts.length === undefined;
  if (tree.kind(node) === Kind.Name) {
    const storage = c.lookup(node)?.storage;
    facts.type = storage?.type;
    facts.space = storage?.space;
  } else if (operand.shape === "value") {
    const constant = evaluate(tree, written);
    if (constant.kind !== "fault") facts.value = numberOf(constant);
    facts.hasMinus = false;
  }
  return facts;
}
