import { REGISTER_STEMS, SAMPLE_NAMES } from "../../src/core/explain/sample-operands.ts";
import { check, parse } from "../../src/core/index.ts";
import { findTarget } from "../../src/core/isa/targets.ts";
import { parseVersion } from "../../src/core/isa/versions.ts";

/** A statement's surroundings. `target` is all that follows `.target`. */
export interface Setting {
  readonly version: string;
  readonly target: string;
}

export const architectureOf = ({ target }: Setting): string => target.split(",")[0];

/** A kernel that declares something of every kind, less what the setting does not have. */
function preamble(setting: Setting): string {
  const { capability = 0 } = findTarget(architectureOf(setting)) ?? {};
  const has = (version: string, lowest: number): boolean =>
    parseVersion(setting.version) >= parseVersion(version) && capability >= lowest;
  const lacks: Record<string, boolean> = { b128: !has("8.3", 70), f16x2: !has("4.2", 53) };
  const registers = Object.entries(REGISTER_STEMS).filter(([type]) => !lacks[type]);
  return `.version ${setting.version}
.target ${setting.target}
.address_size 64
.global .align 128 .b8 in_global[256];
.global .align 4 .u32 one_global;
.const .align 128 .b8 in_const[256];
.shared .align 128 .b8 in_shared[256];
.global .texref ${SAMPLE_NAMES.texref};
.global .surfref ${SAMPLE_NAMES.surfref};
${setting.target.includes("independent") ? `.global .samplerref ${SAMPLE_NAMES.samplerref};` : ""}
.extern .func ${SAMPLE_NAMES.function}();
.visible .entry kernel(.param .align 64 .b8 in_param[128])
{
${registers.map(([type, stem]) => `.reg .${type} ${stem}<300>;`).join("\n")}
.reg .v2 .b32 %pair;
.reg .v4 .b32 %quad;
.reg .v4 .f32 %fquad;
.local .align 32 .b8 in_local[256];
.param .align 32 .b8 ${SAMPLE_NAMES.param}[32];
${SAMPLE_NAMES.signature}: .callprototype _ ();
${has("6.0", 30) ? `${SAMPLE_NAMES.branchTargets}: .branchtargets ${SAMPLE_NAMES.label};` : ""}
`;
}

/** One module with a statement on each line from `firstLine` on. */
export function moduleOf(setting: Setting, statements: readonly string[]): { text: string; firstLine: number } {
  const start = preamble(setting);
  return {
    text: `${start}${statements.join("\n")}\n${SAMPLE_NAMES.label}: ret;\n}\n`,
    firstLine: start.split("\n").length,
  };
}

/** The checker's first error for each statement, or undefined. */
export function ourVerdicts(setting: Setting, statements: readonly string[]): (string | undefined)[] {
  const { text, firstLine } = moduleOf(setting, statements);
  const verdicts = statements.map((): string | undefined => undefined);
  for (const { severity, line, message } of check(parse(text))) {
    if (severity !== "error") continue;
    if (line < firstLine)
      throw new Error(`The harness does not check for ${setting.version} ${setting.target}: ${message}`);
    verdicts[line - firstLine] ??= message;
  }
  return verdicts;
}
