import type { Fix } from "../check/findings.ts";
import { dotted, quoted } from "../check/wording.ts";
import { spell } from "../isa/spelling.ts";
import { listOf } from "../isa/values.ts";
import type { TextEdit } from "../syntax/edit.ts";
import { mnemonicOf, operandsOf } from "../syntax/instruction.ts";
import { type Respelling, respellings } from "./respell.ts";
import { Outcome, type Site } from "./site.ts";

const MOST_FIXES = 4;
const MOST_TRIALS = 80;
/** A fix that costs this much more than the best is noise. */
const SPREAD = 0.35;
/** What a fix pays in rank for leaving other faults in the statement. */
const UNCLEAN = 0.9;
const FULL_WARP = "0xffffffff";

/** Other ways to spell the instruction's mnemonic, none of which costs more than `limit`. */
export function fixMnemonic(site: Site, limit = 4): Fix[] {
  const { tree } = site;
  const mnemonic = mnemonicOf(tree, site.statement);
  const { words } = spell(tree.textOf(mnemonic));
  let ranked: { fix: Fix; rank: number }[] = [];
  for (const changes of [1, 2] as const) {
    ranked = [];
    let best = Number.POSITIVE_INFINITY;
    for (const respelling of respellings(words, changes).slice(0, MOST_TRIALS)) {
      if (respelling.cost > Math.min(limit, best + SPREAD)) break;
      const edits = [
        { start: tree.start(mnemonic), end: tree.end(mnemonic), text: respelling.text },
        ...memberMask(site, respelling),
      ];
      const outcome = site.try(edits);
      // An exchange that the operands do not suit only moves the fault.
      if (
        outcome === Outcome.Faulty ||
        (outcome === Outcome.Mended && !respelling.isSlip && site.misfitsOperands(edits))
      )
        continue;
      const rank = respelling.cost + (outcome === Outcome.Clean ? 0 : UNCLEAN);
      best = Math.min(best, rank);
      ranked.push({
        fix: site.fix(titleOf(respelling, words) + (edits.length > 1 ? " and a full member mask" : ""), ...edits),
        rank,
      });
    }
    ranked = ranked.filter(({ rank }) => rank <= best + SPREAD).sort((a, b) => a.rank - b.rank);
    if (best < 2 || limit < 2) break;
  }
  return ranked.slice(0, MOST_FIXES).map(({ fix }) => fix);
}

/** `.sync` on an old warp instruction brings one more operand. */
function memberMask({ tree, statement }: Site, { text, added }: Respelling): TextEdit[] {
  const operands = operandsOf(tree, statement);
  const roles = spell(text).matches[0]?.roles ?? [];
  if (
    !added.includes("sync") ||
    roles.at(-1)?.name !== "mask" ||
    roles.length !== operands.length + 1 ||
    operands.length === 0
  )
    return [];
  const end = tree.end(operands[operands.length - 1]);
  return [{ start: end, end, text: `, ${FULL_WARP}` }];
}

function titleOf({ text, removed, added }: Respelling, written: readonly string[]): string {
  const list = (words: readonly string[]): string => listOf(words.map(dotted), "and");
  if (removed.includes(written[0])) {
    return removed.length === 1 && added.length === 1
      ? `Change ${quoted(written[0])} to \`${added[0]}\``
      : `Write \`${text}\``;
  }
  if (removed.length === 0) return added.length === 0 ? `Write \`${text}\`` : `Add ${list(added)}`;
  return added.length === 0 ? `Remove ${list(removed)}` : `Change ${list(removed)} to ${list(added)}`;
}
