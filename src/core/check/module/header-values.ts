import { type Place, TARGET_OPTIONS } from "../../isa/directives.ts";
import { findTarget } from "../../isa/targets.ts";
import { listOf } from "../../isa/values.ts";
import { formatVersion, LATEST_VERSION, parseVersion, VERSIONS } from "../../isa/versions.ts";
import { integerAt } from "../../semantics/declarations.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { warnOverlooked } from "../operand-faults.ts";
import { quoted } from "../wording.ts";

/** ptxas knows these, although no manual does. */
const UNRELEASED_VERSION = parseVersion("5.1");
const UNRELEASED_TARGET = "sm_82";

const FIRST_WITH_DOUBLES = findTarget("sm_13");

export function checkVersion(c: Context, [node]: readonly NodeId[]): void {
  const version = parseVersion(c.tree.textOf(node));
  const written = `PTX ISA ${formatVersion(version)}`;
  if (version > LATEST_VERSION) {
    const message = `${written} is newer than ${formatVersion(LATEST_VERSION)}, the latest that this checker knows, so unknown names and targets are only warnings.`;
    c.warn("unknown-version", node, message);
  } else if (version === UNRELEASED_VERSION) {
    warnOverlooked(c, node, `${written} was never released`);
  } else if (!VERSIONS.includes(version)) {
    const nearest = [VERSIONS.findLast((known) => known < version), VERSIONS.find((known) => known > version)];
    const choices = listOf(
      nearest.flatMap((known) => (known ? formatVersion(known) : [])),
      "or",
    );
    c.error("unknown-version", node, `There is no ${written}. The nearest is ${choices}.`);
  }
}

export function checkAddressSize(c: Context, [node]: readonly NodeId[]): void {
  const bits = integerAt(c.tree, node);
  if (bits === 32)
    c.warn("address-size", node, "Current CUDA toolkits no longer assemble 32-bit addressing; older ones do.");
  else if (bits !== 64) c.error("address-size", node, `An address has 64 or 32 bits, not ${bits}.`);
}

export function checkTarget(c: Context, words: readonly NodeId[], place: Place): void {
  for (const node of words) {
    const word = c.tree.textOf(node);
    if (TARGET_OPTIONS.has(word)) checkOption(c, node, word);
    else if (findTarget(word)) checkArchitecture(c, node, word, place);
    else reportUnknown(c, node, word);
  }
}

function checkArchitecture(c: Context, node: NodeId, word: string, place: Place): void {
  const { target, version } = c.environment;
  if (place === "body") {
    if (findTarget(word) === target) return;
    return c.warn(
      "target-option",
      node,
      `ptxas checks what follows against ${quoted(word)}, but this checker keeps to the header's target.`,
    );
  }
  // A version that does not exist has had its message.
  if (!target || (version !== undefined && !VERSIONS.includes(version))) return;
  c.require({ kind: "since", version: target.firstVersion, targets: [] }, node, `The target \`${target.name}\``);
}

function checkOption(c: Context, node: NodeId, word: string): void {
  const { target, textureMode } = c.environment;
  c.require(TARGET_OPTIONS.get(word), node, `The option \`${word}\``);
  if (word === "map_f64_to_f32" && target && target.capability >= FIRST_WITH_DOUBLES.capability) {
    c.error("target-option", node, `\`${word}\` is for targets without \`.f64\`, and \`${target.name}\` has it.`);
  } else if (word.startsWith("texmode_") && textureMode && word !== `texmode_${textureMode}`) {
    c.error("target-option", node, `A module has one texture mode, and this one's is \`texmode_${textureMode}\`.`);
  }
}

function reportUnknown(c: Context, node: NodeId, word: string): void {
  if (word === UNRELEASED_TARGET) return warnOverlooked(c, node, `no GPU is \`${word}\``);
  const options = listOf([...TARGET_OPTIONS.keys()].map(quoted), "or");
  const message = /^(sm|compute)/i.test(word)
    ? `${quoted(word)} is not a known target, as \`sm_80\`, \`sm_90a\` and \`sm_100f\` are.`
    : `${quoted(word)} is neither a target such as \`sm_90\` nor one of the options ${options}.`;
  c[c.environment.isNewerThanTable ? "warn" : "error"]("unknown-target", node, message);
}
