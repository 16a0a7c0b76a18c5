import { Distance, type Resolved, rankMatches } from "../isa/binding.ts";
import type { Match } from "../isa/spelling.ts";
import { listOf } from "../isa/values.ts";
import { operandsOf, splitMnemonic } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import { checkCall } from "./calls.ts";
import type { Context } from "./context.ts";
import type { MatchVerdict, MnemonicVerdict, WordFinding } from "./mnemonics.ts";
import { checkNamesDeclared } from "./names.ts";
import { checkOperandRules } from "./operand-rules.ts";
import { checkGuard, checkOperand } from "./operands.ts";
import { capitalized, counted, describeMnemonic } from "./wording.ts";

export function checkInstruction(c: Context, node: NodeId): void {
  const { tree } = c;
  let mnemonic = tree.first(node);
  c.isGuarded = tree.kind(mnemonic) === Kind.Guard;
  if (c.isGuarded) {
    checkGuard(c, tree.first(mnemonic));
    mnemonic = tree.next(mnemonic);
  }
  const verdict = c.mnemonics.get(tree, mnemonic);
  const { matches, text } = verdict.spelling;
  const firstOperand = tree.next(mnemonic);
  c.mnemonic = text;

  if (matches.length === 0) {
    reportWords(c, mnemonic, verdict.faults);
    checkNamesDeclared(c, firstOperand, tree.next(node));
  } else if (!checkByPosition(c, node, mnemonic, verdict.matches)) {
    checkCandidates(c, node, mnemonic, verdict);
  }
}

/**
 * Settles the usual instruction without ranking or binding: the first form has a role for each operand, and no rule
 * that needs them together. Where other forms might suit better, only a clean result counts.
 */
function checkByPosition(c: Context, node: NodeId, mnemonic: NodeId, matches: readonly MatchVerdict[]): boolean {
  const { tree } = c;
  const first = matches[0];
  const roles = first.positionalRoles;
  if (roles === undefined) return false;

  const mark = c.findings.length;
  const bound = tree.next(node);
  let operand = tree.next(mnemonic);
  let checked = 0;
  for (; operand < bound && checked < roles.length; operand = tree.next(operand))
    checkOperand(c, operand, roles[checked++]);
  if (first.faults.length > 0) reportWords(c, mnemonic, first.faults);
  const isSettled =
    operand === bound && checked === roles.length && (c.findings.length === mark || matches.length === 1);
  if (!isSettled) c.findings.length = mark;
  else if (first.listedIn !== c.uses) noteUse(c, mnemonic, first);
  return isSettled;
}

function noteUse(c: Context, mnemonic: NodeId, verdict: MatchVerdict): void {
  if (verdict.listedIn === c.uses) return;
  verdict.listedIn = c.uses;
  if (verdict.needs.length === 0) return;
  c.uses.push({
    needs: verdict.needs,
    subjectOf: verdict.subjectOf,
    start: c.tree.start(mnemonic),
    end: c.tree.end(mnemonic),
  });
}

function checkCandidates(c: Context, node: NodeId, mnemonic: NodeId, { spelling, matches }: MnemonicVerdict): void {
  const candidates = rankMatches(c.tree, node, spelling);
  const verdictOf = ({ match }: Resolved): MatchVerdict => matches[spelling.matches.indexOf(match)];
  const passesAs = (candidate: Resolved): boolean => checkAs(c, mnemonic, verdictOf(candidate), candidate);
  const mark = c.findings.length;
  let [chosen] = candidates;
  if (chosen.distance >= Distance.WrongCount) {
    reportWords(c, mnemonic, verdictOf(chosen).faults);
    reportOperandCount(c, node, mnemonic, chosen.match, spelling.matches);
    checkNamesDeclared(c, c.tree.next(mnemonic), c.tree.next(node));
  } else if (!passesAs(chosen) && candidates.length > 1) {
    // Syntax alone cannot tell a vector register from a scalar, so a runner-up may be the form that is meant.
    const findingsOfBest = c.findings.splice(mark);
    const runnerUp = candidates.slice(1).find((candidate) => {
      c.findings.length = mark;
      return candidate.distance < Distance.WrongShape && passesAs(candidate);
    });
    if (runnerUp) chosen = runnerUp;
    else c.findings.splice(mark, Number.POSITIVE_INFINITY, ...findingsOfBest);
  }
  noteUse(c, mnemonic, verdictOf(chosen));
}

/** Whether the instruction is free of errors as this form. */
function checkAs(c: Context, mnemonic: NodeId, verdict: MatchVerdict, resolved: Resolved): boolean {
  const { match, nodes } = resolved;
  const mark = c.findings.length;
  for (let i = 0; i < nodes.length; i++) {
    if (nodes[i] === NO_NODE) continue;
    const role = match.roles[i];
    checkOperand(c, nodes[i], role);
    if (role.operand.presenceNeeds) {
      c.require(
        role.operand.presenceNeeds,
        nodes[i],
        `The operand \`${role.name}\` of ${describeMnemonic(c.mnemonic)}`,
      );
    }
  }
  if (!c.hasErrorsSince(mark)) {
    if (match.form.declaration.operandRules) checkOperandRules(c, mnemonic, resolved);
    if (match.form.family.flow === "call") checkCall(c, resolved);
  }
  reportWords(c, mnemonic, verdict.faults);
  return !c.hasErrorsSince(mark);
}

function reportWords(c: Context, mnemonic: NodeId, findings: readonly WordFinding[]): void {
  if (findings.length === 0) return;
  const start = c.tree.start(mnemonic);
  const words = splitMnemonic(c.tree.textOf(mnemonic));
  for (const { severity, code, message, gates, firstWord, lastWord } of findings) {
    c.findings.push({
      severity,
      code,
      start: start + words[firstWord].start,
      end: start + words[lastWord].end,
      message,
      gates,
    });
  }
}

function reportOperandCount(
  c: Context,
  node: NodeId,
  mnemonic: NodeId,
  nearest: Match,
  matches: readonly Match[],
): void {
  const operands = operandsOf(c.tree, node);
  const counts = matches.flatMap(({ requiredRoles, roles }) =>
    Array.from({ length: roles.length - requiredRoles + 1 }, (_, extra) => requiredRoles + extra),
  );
  const sorted = [...new Set(counts)].sort((a, b) => a - b);
  const numbers = listOf([...sorted.slice(0, -1).map(String), counted(sorted[sorted.length - 1], "operand")], "or");
  const roles = nearest.roles.map(({ name, operand }) => (operand.isOptional ? `${name}?` : name)).join(", ");
  const wanted = roles ? `${numbers} (\`${roles}\`)` : "no operands";
  const message = `${capitalized(describeMnemonic(c.mnemonic))} takes ${wanted}, but has ${operands.length || "none"}.`;
  c.error("operand-count", operands[nearest.roles.length] ?? mnemonic, message);
}
