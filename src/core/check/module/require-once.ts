import type { Needs } from "../../isa/gates.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import type { Finding } from "../findings.ts";

/** By a chunk's list of findings, which lives as long as the chunk's check. */
const required = new WeakMap<Finding[], Set<Needs>>();

/** For a feature that compilers repeat by the thousand: its first use in a top-level item speaks for the rest. */
export function requireOnce(c: Context, needs: Needs, node: NodeId, subject: string): void {
  const seen = required.get(c.findings) ?? new Set();
  if (seen.has(needs)) return;
  required.set(c.findings, seen.add(needs));
  c.require(needs, node, subject);
}
