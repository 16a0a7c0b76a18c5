import type { ModuleFacts } from "../isa/family.ts";
import { findTarget, type Target } from "../isa/targets.ts";
import { LATEST_VERSION, parseVersion, type Version } from "../isa/versions.ts";
import { integerValue } from "../semantics/constants.ts";
import type { AsmOperand } from "../semantics/symbols.ts";
import { Role } from "../syntax/keywords.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";

export interface CheckOptions {
  /** The text is a piece of a module: a missing header, enclosing function or declaration is no fault. */
  readonly fragment?: boolean;
  /** Checks as if `.version` said this, such as `"8.0"`. */
  readonly version?: string;
  /** Checks as if `.target` said this, such as `"sm_90a"`. */
  readonly target?: string;
  /** The operands of inline asm, as `extract` gives them. */
  readonly bindings?: readonly AsmOperand[];
}

/** What the header and the options settle for the whole module. Plain data, so that two can be compared. */
export interface Environment extends ModuleFacts {
  readonly isFragment: boolean;
  readonly version: Version | undefined;
  readonly target: Target | undefined;
  /** The words of `.target` that are not the architecture, such as `debug`. */
  readonly targetOptions: readonly string[];
  /** The directives that the options stand in for. */
  readonly overridden: readonly ("version" | "target")[];
  /** The version is past the table, so what the table lacks may well exist. */
  readonly isNewerThanTable: boolean;
  readonly bindings: readonly AsmOperand[];
}

/** The arguments of the header's directives, by name. The header ends at the first definition after `.target`. */
export function readHeader(module: Module): Map<string, string[]> {
  const header = new Map<string, string[]>();
  for (const { tree, firstNode, endNode } of module.chunks) {
    for (let node = firstNode; node < endNode; node = tree.next(node)) {
      const kind = tree.kind(node);
      if ((kind === Kind.Function || kind === Kind.Declaration) && header.has("target")) return header;
      if (kind !== Kind.Directive) continue;
      const { name, role } = tree.keyword(tree.first(node));
      if (role !== Role.Header) continue;
      const values = header.get(name) ?? [];
      for (const value of tree.children(node).slice(1)) values.push(tree.textOf(value));
      header.set(name, values);
    }
  }
  return header;
}

export function environmentOf(module: Module, options: CheckOptions): Environment {
  if (options.version !== undefined && !/^\d+\.\d+$/.test(options.version)) {
    throw new RangeError(`The version must be like "8.0", not ${JSON.stringify(options.version)}.`);
  }
  if (options.target !== undefined && !findTarget(options.target)) {
    throw new RangeError(`${JSON.stringify(options.target)} is not a known target, as "sm_90a" is.`);
  }
  const header = readHeader(module);
  const versionText = options.version ?? header.get("version")?.[0];
  const version = versionText === undefined ? undefined : parseVersion(versionText);
  const targetWords = header.get("target") ?? [];
  const targetName = options.target ?? targetWords.findLast((word) => findTarget(word));
  const addressSize = header.get("address_size")?.[0];
  const isComplete = !options.fragment || header.has("target");
  const textureMode = targetWords.includes("texmode_independent") ? "independent" : "unified";
  return {
    isFragment: options.fragment ?? false,
    version,
    target: targetName === undefined ? undefined : findTarget(targetName),
    targetOptions: targetWords.filter((word) => !findTarget(word)),
    overridden: (["version", "target"] as const).filter((name) => options[name] !== undefined),
    isNewerThanTable: version !== undefined && version > LATEST_VERSION,
    bindings: options.bindings ?? [],
    addressSize: addressSize === undefined ? undefined : integerValue(addressSize) === 32n ? 32 : 64,
    textureMode: isComplete ? textureMode : undefined,
  };
}
