import { findSpecialRegister } from "../../isa/special-registers.ts";
import { MODULE_DEPTH } from "../../semantics/scopes.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import type { Context } from "../context.ts";
import { quoted } from "../wording.ts";

const RESERVED_WORDS = ["WARP_SZ", "function_name", "inlined_at"];
/** ptxas declares this for itself in every module, beside the special registers. */
const HIDDEN_BUILT_IN = "A7";

export function checkNotReserved(c: Context, { nameNode, count }: PtxSymbol): void {
  const { tree } = c;
  const start = tree.start(nameNode);
  for (const word of RESERVED_WORDS) {
    if (word.length === tree.end(nameNode) - start && tree.text.startsWith(word, start)) {
      c.error("reserved-name", nameNode, `\`${word}\` is a reserved word in PTX. Choose another name.`);
    }
  }
  if (c.scopes.depth !== MODULE_DEPTH || count !== undefined || c.environment.isFragment) return;
  const name = tree.textOf(nameNode);
  if (name === HIDDEN_BUILT_IN || findSpecialRegister(name)) {
    c.error("reserved-name", nameNode, `${quoted(name)} is predefined in every module. Choose another name.`);
  }
}
