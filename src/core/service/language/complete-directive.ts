import type { Environment } from "../../check/environment.ts";
import { DIRECTIVES, findDirective, type Place, TARGET_OPTIONS, TYPE_NEEDS } from "../../isa/directives.ts";
import { TARGETS } from "../../isa/targets.ts";
import { DATA_TYPES, type RegisterType } from "../../isa/types.ts";
import { CUDA_RELEASES, parseVersion } from "../../isa/versions.ts";
import { DECLARABLE_TYPES, KEYWORDS, keywordNamed, Role } from "../../syntax/keywords.ts";
import { isAvailable } from "./availability.ts";
import { type Cursor, FUNCTION_HEADER, openLists } from "./cursor.ts";
import { explainKeyword, explainTarget } from "./explanations.ts";
import type { Completion, WordKind } from "./types.ts";

const LINKAGES = KEYWORDS.filter(({ role }) => role === Role.Linkage).map(({ name }) => name);
const MODULE_SPACES = ["global", "const", "shared"];
const BODY_SPACES = ["reg", "param", "local", "shared"];
const DATA_SIZES = ["b8", "b16", "b32", "b64"];

const directivesFor = (place: Place): string[] =>
  DIRECTIVES.filter(({ name, places }) => name[0] === "." && places.includes(place)).map(({ name }) => name.slice(1));

function keywordItem(label: string, kind: WordKind): Completion {
  const explanation = explainKeyword(label);
  return { label, kind, detail: explanation?.paragraphs[0] ?? "", explanation };
}

/** The dotted words that can come next. `before` is the statement up to the one being typed. */
export function completeDirective(before: string, place: Cursor["place"], environment: Environment): Completion[] {
  return [...new Set(keywordsAfter(before, place, environment))]
    .filter((name) => isAvailable(findDirective(name)?.needs ?? TYPE_NEEDS[name as RegisterType], environment))
    .map((name) => keywordItem(`.${name}`, keywordNamed(name).role === Role.Type ? "type" : "directive"));
}

function keywordsAfter(before: string, place: Cursor["place"], { isFragment }: Environment): string[] {
  if (place === "section") return before === "" ? DATA_SIZES : [];
  if (before === "") {
    const inBody = [
      ...BODY_SPACES,
      ...directivesFor("body").filter((name) => !directivesFor("module").includes(name)),
      "pragma",
    ];
    const inModule = [...directivesFor("module"), ...LINKAGES, ...MODULE_SPACES];
    return place === "body" ? inBody : isFragment ? [...inModule, ...inBody] : inModule;
  }
  const isKernel = FUNCTION_HEADER.exec(before)?.[1] === "entry";
  const lists = openLists(before);
  if (lists.length > 1) {
    if (!FUNCTION_HEADER.test(before) && !before.startsWith(".callprototype")) return [];
    const parameter = before.slice(Math.max(before.lastIndexOf("("), before.lastIndexOf(",")) + 1).trim();
    if (parameter === "") return isKernel ? ["param"] : ["param", "reg"];
    return qualifiersAfter(parameter, isKernel);
  }
  if (FUNCTION_HEADER.test(before)) return directivesFor(isKernel ? "kernelHeader" : "functionHeader");
  return qualifiersAfter(before, false);
}

function qualifiersAfter(declaration: string, isKernelParameter: boolean): string[] {
  if (!/^(?:\.\w+\b\s*|\d+\s+)+$/.test(declaration) || /\.align\s*$/.test(declaration)) return [];
  const written = Array.from(declaration.matchAll(/\.(\w+)/g), ([, name]) => keywordNamed(name));
  const having = (role: Role): string | undefined => written.find((keyword) => keyword.role === role)?.name;
  const space = having(Role.Space);
  if (!space) return written.at(-1)?.role === Role.Linkage ? ["entry", "func", ...MODULE_SPACES] : [];
  if (having(Role.Type)) {
    if (!isKernelParameter || written.at(-1)?.role === Role.Align) return [];
    if (!having(Role.Pointer)) return ["ptr"];
    return written.at(-1)?.role === Role.Pointer ? [...MODULE_SPACES, "local", "align"] : ["align"];
  }
  const isVector = having(Role.VectorSize) !== undefined;
  const types = DECLARABLE_TYPES.filter((type) => {
    if (type === "pred") return space === "reg" && !isVector;
    return DATA_TYPES[type].class !== "opaque" || (!isVector && (space === "global" || isKernelParameter));
  });
  return [...types, ...(isVector ? [] : ["v2", "v4"]), ...(having(Role.Align) || space === "reg" ? [] : ["align"])];
}

/** The arguments of `.version`, `.target` and `.address_size`. `isFirst` where no comma comes before. */
export function completeHeaderValue(directive: string, isFirst: boolean, environment: Environment): Completion[] {
  const { version = Number.POSITIVE_INFINITY, target } = environment;
  if (directive === "address_size") return [{ label: "64", kind: "value", detail: "64-bit addresses" }];
  if (directive === "version") {
    return Object.entries(CUDA_RELEASES)
      .filter(([label]) => parseVersion(label) >= (target?.firstVersion ?? 0))
      .map(([label, release]): Completion => ({ label, kind: "value", detail: `CUDA ${release}` }))
      .reverse();
  }
  if (!isFirst) {
    return [...TARGET_OPTIONS].flatMap(([option, needs]) =>
      isAvailable(needs, environment) ? [keywordItem(option, "value")] : [],
    );
  }
  return TARGETS.filter(({ firstVersion }) => firstVersion <= version)
    .toSorted((a, b) => b.capability - a.capability)
    .map((option) => {
      const explanation = explainTarget(option);
      return { label: option.name, kind: "value", detail: explanation.paragraphs[0], explanation };
    });
}
