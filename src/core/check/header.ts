import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import { type Environment, readHeader } from "./environment.ts";
import type { Finding } from "./findings.ts";

/** A finding about the module as a whole, placed in one of its chunks. */
export interface PlacedFinding {
  readonly chunkIndex: number;
  readonly finding: Finding;
}

export function checkHeader(module: Module, environment: Environment): PlacedFinding[] {
  const header = readHeader(module);
  const missing = ["version", "target"].find((name) => !header.has(name));
  if (!missing || environment.isFragment) return [];
  const { tree, firstNode, endNode } = module.chunks[0];
  const first = tree.siblings(firstNode, endNode).find((node) => tree.kind(node) !== Kind.Comment);
  const start = first === undefined ? 0 : tree.start(first);
  const message = `The module has no \`.${missing}\`. It must start with \`.version\` and then \`.target\`.`;
  return [{ chunkIndex: 0, finding: { severity: "error", code: "missing-header", start, end: start, message } }];
}
