import { endsInSemicolon, hasBody, isKernel, linkageOf } from "../../semantics/declarations.ts";
import { Kind } from "../../syntax/kinds.ts";
import { quoted } from "../wording.ts";
import { errorIn, type Item, type PlacedFinding, unparsedText } from "./outline.ts";

const nameOf = ({ tree, node }: Item): string => tree.textOf(tree.child(node, Kind.Name));

/** Each function that is not `.extern` has a body or is an alias, and no alias is made twice. */
export function checkDefinitions(items: readonly Item[]): PlacedFinding[] {
  const findings = [];
  const aliases = new Set<string>();
  const promised = new Map<string, Item>();
  for (const item of items) {
    const { tree, node } = item;
    if (item.directive === "alias") {
      const alias = tree.next(tree.first(node));
      const name = tree.textOf(alias);
      if (aliases.has(name)) findings.push(errorIn(item, "bad-alias", alias, `${quoted(name)} is an alias already.`));
      aliases.add(name);
    } else if (item.kind === Kind.Function && !hasBody(tree, node) && linkageOf(tree, node) !== "extern") {
      if (!isKernel(tree, node) || endsInSemicolon(tree, node)) promised.set(nameOf(item), item);
    }
  }
  if (promised.size === 0) return findings;

  for (const name of aliases) promised.delete(name);
  for (const [name] of unparsedText(items).matchAll(/[\w$%]+/g)) promised.delete(name);
  items.forEach((item, index) => {
    if (item.kind !== Kind.Function) return;
    // A header that has lost its body to a syntax error, or that conflicts with an `.extern`, has had its message.
    const isSettled = hasBody(item.tree, item.node) || linkageOf(item.tree, item.node) === "extern";
    if (isSettled || [Kind.Unparsed, Kind.Block].includes(items[index + 1]?.kind)) promised.delete(nameOf(item));
  });
  for (const [name, item] of promised) {
    const message = `${quoted(name)} is declared but never defined. Give it a body, or mark it \`.extern\` if another module has one.`;
    findings.push(errorIn(item, "undefined-function", item.tree.child(item.node, Kind.Name), message));
  }
  return findings;
}
