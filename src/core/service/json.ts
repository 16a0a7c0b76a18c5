import { Decoder } from "../nodes/decode.ts";
import type { Module } from "../syntax/module.ts";

/** Indentation triples the size, and nobody reads a longer export by eye. */
const MAX_INDENTED_LENGTH = 1_000_000;
const PART_LENGTH = 1 << 22;

/** What `toJSON` gives, written a statement at a time: the whole would be longer than a string can be. */
export function treeJson(module: Module): Blob {
  const decoder = new Decoder();
  const indent = module.length <= MAX_INDENTED_LENGTH ? 2 : 0;
  const parts: Blob[] = [];
  let text = `{"kind": "module", "start": 0, "end": ${module.length}, "statements": [`;
  let separator = "\n";
  for (const [index, { tree, firstNode, endNode }] of module.chunks.entries()) {
    for (const node of tree.siblings(firstNode, endNode)) {
      text += separator + JSON.stringify(decoder.decode(tree, node, module.shiftOf(index)), null, indent);
      separator = ",\n";
      if (text.length < PART_LENGTH) continue;
      parts.push(new Blob([text]));
      text = "";
    }
  }
  return new Blob([...parts, text, "\n]}\n"], { type: "application/json" });
}
