import { takes } from "../isa/fit.ts";
import type { Need } from "../isa/gates.ts";
import type { OperandRole } from "../isa/operands.ts";
import type { Match, Spelling } from "../isa/spelling.ts";
import type { Environment } from "./environment.ts";
import { gateVerdicts } from "./gates.ts";
import { about, explainMismatch, type WordFinding } from "./mismatches.ts";
import { capitalized, describeMnemonic, dotted } from "./wording.ts";

export type { WordFinding };

/** What is wrong with a spelling, worked out once for all the instructions that use it. */
export interface MnemonicVerdict {
  readonly spelling: Spelling;
  /** Where no form matches. */
  readonly faults: readonly WordFinding[];
  /** For each of the spelling's matches. */
  readonly matches: readonly MatchVerdict[];
}

export interface MatchVerdict {
  readonly faults: readonly WordFinding[];
  readonly needs: readonly Need[];
  /** The roles of an instruction with no optional operand, unless some rule needs its operands together. */
  readonly positionalRoles: readonly OperandRole[] | undefined;
  subjectOf(need: Need): string;
  /** The list of uses, one to a chunk, that this was last added to. */
  listedIn: unknown;
}

export function judgeMnemonic(spelling: Spelling, environment: Environment): MnemonicVerdict {
  return {
    spelling,
    faults: spelling.matches.length > 0 ? [] : explainMismatch(spelling, environment),
    matches: spelling.matches.map((match) => judgeMatch(spelling, match, environment)),
  };
}

function judgeMatch({ words, text }: Spelling, match: Match, environment: Environment): MatchVerdict {
  const { form, needs } = match;
  const subjectOf = ({ modifier, omitted, gate }: Need): string => {
    if (omitted) return `\`${form.opcode}\` without ${dotted(omitted)}`;
    if (modifier) return `${dotted(modifier)} on \`${form.opcode}\``;
    return gate === form.family.needs ? `\`${form.family.name}\`` : capitalized(describeMnemonic(text));
  };
  const gates = gateVerdicts(needs, subjectOf, environment).map(({ need, ...verdict }) => {
    const word = need.modifier ? words.indexOf(need.modifier, 1) : -1;
    return { ...verdict, firstWord: Math.max(word, 0), lastWord: word < 0 ? words.length - 1 : word };
  });
  const ignored = match.ignoredWords.map((word) => {
    const modifier = dotted(words[word]);
    if (takes(form, words[word])) {
      return about(word, "repeated-modifier", `${modifier} is written twice. ptxas lets this one pass.`, "warning");
    }
    const message = `${modifier} means nothing on \`${form.opcode}\`, although ptxas lets it pass.`;
    return about(word, "undocumented", message, "warning");
  });
  const standsAlone = !form.declaration.operandRules && form.family.flow !== "call";
  const positionalRoles = standsAlone ? match.roles.filter(({ operand }) => !operand.isOptional) : undefined;
  const caution = form.declaration.caution?.(match.values, environment);
  const cautions = caution
    ? [about(words.indexOf(caution.culprit ?? words[0]), "address-size", caution.message, "warning")]
    : [];
  return { faults: [...gates, ...ignored, ...cautions], needs, positionalRoles, subjectOf, listedIn: undefined };
}
