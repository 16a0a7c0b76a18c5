import { Kind } from "./kinds.ts";
import type { NodeId, Tree } from "./tree.ts";

export function mnemonicOf(tree: Tree, instruction: NodeId): NodeId {
  const first = tree.first(instruction);
  return tree.kind(first) === Kind.Guard ? tree.next(first) : first;
}

export function operandsOf(tree: Tree, instruction: NodeId): NodeId[] {
  return tree.siblings(tree.next(mnemonicOf(tree, instruction)), tree.next(instruction));
}

export interface MnemonicWord {
  /** Without its dot. */
  readonly text: string;
  /** Offsets into the mnemonic, with the dot. */
  readonly start: number;
  readonly end: number;
}

const WORD_OR_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|(?:^|\.)([\w$:[\]]*)/g;

/** Splits a mnemonic as it was written, where space and comments may stand before a dot. */
export function splitMnemonic(mnemonic: string): MnemonicWord[] {
  const words = [];
  for (const { 0: whole, 1: text, index } of mnemonic.matchAll(WORD_OR_COMMENT)) {
    if (text !== undefined) words.push({ text, start: index, end: index + whole.length });
  }
  return words;
}
