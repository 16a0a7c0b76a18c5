// Declarations, function headers, directives, labels and lone special registers as labelled parts.
import type { Report } from "../check/report.ts";
import { counted } from "../check/wording.ts";
import { labelOf } from "../explain/labels.ts";
import { gatesIn, overviewOfDirective, overviewOfSpecialRegister } from "../explain/overview.ts";
import { ATTRIBUTES, findDirective, PRAGMAS, TARGET_OPTIONS, TYPE_NEEDS } from "../isa/directives.ts";
import type { Needs } from "../isa/gates.ts";
import { keywordMeaning } from "../isa/meanings/directives.ts";
import { findSpecialRegister } from "../isa/special-registers.ts";
import { findTarget, type Target } from "../isa/targets.ts";
import type { RegisterType } from "../isa/types.ts";
import { CUDA_RELEASES, formatVersion, type VersionName } from "../isa/versions.ts";
import { alignmentOf, byteSize, dimensionsOf, isOpaque, storageOf, variableSymbol } from "../semantics/declarations.ts";
import { Kind } from "../syntax/kinds.ts";
import { forEachField } from "../syntax/shapes.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import type { Anatomy, Part } from "./anatomy-types.ts";
import { MOST_PARTS, mentionsIn, spanIn, textIn } from "./mentions.ts";
import type { OutlineNode } from "./outline.ts";

/** The directives whose keyword is no node of their own. */
const UNNAMED: Partial<Record<Kind, string>> = {
  [Kind.File]: "file",
  [Kind.Loc]: "loc",
  [Kind.Section]: "section",
  [Kind.CallPrototype]: "callprototype",
  [Kind.Dwarf]: "@@DWARF",
};

const QUALIFIERS: Partial<Record<Kind, string>> = {
  [Kind.Linkage]: "linkage",
  [Kind.Space]: "state space",
  [Kind.VectorSize]: "vector size",
  [Kind.Type]: "type",
  [Kind.Pointer]: "pointer",
  [Kind.Align]: "alignment",
  [Kind.Attributes]: "attribute",
  [Kind.Directive]: "directive",
};

const AXES: [string, string][] = ["x", "y", "z"].map((axis) => [axis, `The size along ${axis}`]);

/** The label and the meaning of each argument, the last standing for all that follow. */
const ARGUMENTS: Readonly<Record<string, [label: string, meaning: string][]>> = {
  address_size: [["bits", "The width of every address"]],
  alias: [
    ["alias", "The new name"],
    ["function", "The function that it stands for"],
  ],
  branchtargets: [["label", "A place that the branch may go to"]],
  calltargets: [["function", "A function that the call may reach"]],
  maxntid: AXES,
  reqntid: AXES,
  reqnctapercluster: AXES,
  maxnreg: [["count", "Registers for each thread"]],
  minnctapersm: [["count", "Blocks on one multiprocessor"]],
  maxclusterrank: [["count", "Blocks in one cluster"]],
  file: [
    ["index", "The number that `.loc` knows the file by"],
    ["path", "Where the file was when it was compiled"],
    ["timestamp", "When it was last changed"],
    ["size", "Its size in bytes"],
  ],
  loc: [
    ["file", "The number of a `.file`"],
    ["line", "The line in that file"],
    ["column", "The column in that line"],
  ],
};

export function directiveAnatomy(statement: OutlineNode, report: Report): Omit<Anatomy, "problems"> | undefined {
  const { tree } = statement.chunk;
  const { node } = statement.part;
  if (statement.kind === Kind.Unparsed) return loneSpecialRegister(statement);
  if (statement.kind === Kind.Label) return labelAnatomy(statement);
  const head = tree.child(node, statement.kind === Kind.Declaration ? Kind.Space : Kind.Keyword);
  const unnamed = UNNAMED[statement.kind];
  const keyword = unnamed ?? (head < 0 ? "" : tree.keyword(head).name);
  const directive = findDirective(keyword);
  if (!directive && !keywordMeaning(`.${keyword}`)) return undefined;

  const parts: Part[] = [];
  const needs: Needs[] = [];
  if (directive && unnamed) {
    const target = { start: statement.start, end: statement.start + directive.name.length };
    parts.push({ ...KEYWORD, key: "opcode", text: directive.name, target });
  }
  let position = 0;
  forEachField(tree, node, ({ name: field }, child) => {
    const kind = tree.kind(child);
    if (parts.length >= MOST_PARTS || kind === Kind.Block) return;
    const text = textIn(statement, child);
    const part = { key: `node ${parts.length}`, text, target: spanIn(statement, child) };
    const [word] = /[.\w]\w*/.exec(kind === Kind.Attributes ? text.replace(".attribute", "") : text) ?? [""];
    const label = QUALIFIERS[kind];
    needs.push(needsOf(kind, keyword, word));
    if (child === head && !unnamed) {
      const meaning = directive ? "" : "Data of this type";
      parts.push({ ...KEYWORD, ...part, label: label ?? KEYWORD.label, meaning });
    } else if (label) {
      const meaning = keywordMeaning(word)?.summary ?? "";
      parts.push({ ...part, group: "modifier", state: "written", place: "directive", label, meaning });
    } else {
      const [label, meaning] = describeArgument(tree, node, child, keyword, position++, word) ?? [labelOf(field), ""];
      const isReference = statement.kind === Kind.Directive && keyword !== "target";
      const mentions = isReference ? mentionsIn(statement, child, report) : undefined;
      parts.push({ ...part, group: "operand", state: "written", place: "directive", label, meaning, mentions });
    }
  });
  return { parts, overview: directive && overviewOfDirective(directive, gatesIn(needs)) };
}

const KEYWORD = { group: "opcode", state: "written", place: "start", label: "directive", meaning: "" } as const;

function needsOf(kind: Kind, directive: string, word: string): Needs {
  if (kind === Kind.Type) return TYPE_NEEDS[word.slice(1) as RegisterType];
  if (kind === Kind.Attributes) return ATTRIBUTES.get(word)?.needs;
  if (directive === "pragma") return PRAGMAS.get(word)?.needs;
  if (directive === "target") return TARGET_OPTIONS.get(word);
  return QUALIFIERS[kind] && findDirective(word.slice(1))?.needs;
}

function describeArgument(
  tree: Tree,
  parent: NodeId,
  node: NodeId,
  directive: string,
  position: number,
  word: string,
): [label: string, meaning: string] | undefined {
  const kind = tree.kind(node);
  const known = keywordMeaning(word)?.summary;
  if (tree.kind(parent) === Kind.Declaration) return ["name", describeVariable(tree, parent, node)];
  if (kind === Kind.Parameters || kind === Kind.Returns) {
    const count = tree.children(node).filter((item) => tree.kind(item) === Kind.Declaration).length;
    return kind === Kind.Returns ? ["results", counted(count, "result")] : ["parameters", counted(count, "parameter")];
  }
  if (tree.kind(parent) === Kind.Function) return ["name", "What a launch or a call knows it by"];
  if (kind === Kind.FunctionName || kind === Kind.InlinedAt) return [word.replace("_", " "), known ?? ""];
  if (directive === "pragma") return ["hint", known ?? "Not a hint that the manual lists"];
  if (directive === "version") {
    const cuda = CUDA_RELEASES[tree.textOf(node) as VersionName];
    return [
      "ISA version",
      typeof cuda === "string" ? `Needs CUDA ${cuda} or later` : "Not a version that is known here",
    ];
  }
  if (directive === "target") {
    const target = findTarget(word);
    return target ? ["architecture", describeTarget(target)] : ["option", known ?? ""];
  }
  if (tree.kind(parent) === Kind.Section) return ["name", "The DWARF section that the data goes to"];
  if (tree.kind(parent) === Kind.Dwarf || !findDirective(directive)) return ["data", "Copied to the debug section"];
  const table = Object.hasOwn(ARGUMENTS, directive) ? ARGUMENTS[directive] : undefined;
  return table?.[Math.min(position, table.length - 1)];
}

function describeTarget({ name, suffix, firstVersion }: Target): string {
  const capability = name.replace(/^sm_(\d+)(\d).*/, "$1.$2");
  const reach = {
    "": "also runs on later GPUs",
    a: "has the features of this one architecture, and runs on no other",
    f: "has the features of its family, and runs only within it",
  }[suffix];
  return `Compute capability ${capability}, known since ISA ${formatVersion(firstVersion)}. The code ${reach}`;
}

function describeVariable(tree: Tree, declaration: NodeId, variable: NodeId): string {
  const storage = storageOf(tree, declaration);
  const { name, count } = variableSymbol(tree, variable, storage);
  const noun = storage.space === "reg" ? "register" : "variable";
  if (count !== undefined) {
    return count > 0 ? `${counted(count, noun)}, \`${name}0\` to \`${name}${count - 1}\`` : `No ${noun}s`;
  }
  if (storage.space === "reg") return "One register";
  if (isOpaque(storage)) return "A handle, which has no size or address of its own";
  const dimensions = dimensionsOf(tree, variable);
  const aligned = `aligned to ${alignmentOf(storage)}`;
  if (dimensions.includes(undefined)) return `An array sized by its initializer or from outside, ${aligned}`;
  const size = `${counted(byteSize({ storage, dimensions }), "byte")}, ${aligned}`;
  return dimensions.length > 0 ? `An array of ${dimensions.join(" × ")}: ${size}` : size;
}

function labelAnatomy(statement: OutlineNode): Omit<Anatomy, "problems"> {
  const { node } = statement.part;
  const meaning = "Names the statement that follows, for a branch or a call to refer to";
  const text = textIn(statement, node);
  return { parts: [{ ...KEYWORD, key: "label", label: "label", text, meaning, target: spanIn(statement, node) }] };
}

function loneSpecialRegister(statement: OutlineNode): Omit<Anatomy, "problems"> | undefined {
  const text = textIn(statement, statement.part.node).replace(/;$/, "");
  const register = findSpecialRegister(text.replace(/\.[xyzw]$/, ""));
  if (!register) return undefined;
  const target = spanIn(statement, statement.part.node);
  const parts = [{ ...KEYWORD, key: "opcode", label: "special register", text, target }];
  return { parts, overview: overviewOfSpecialRegister(register) };
}
