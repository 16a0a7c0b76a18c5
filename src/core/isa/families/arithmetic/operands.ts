import { reads, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";

/** The modifiers of a form whose operands all have one type. */
export interface Typed {
  readonly type: TypeName;
}

export const unary = ({ type }: Typed) => ({ result: writes(type), a: reads(type) });
export const binary = (m: Typed) => ({ ...unary(m), b: reads(m.type) });
export const ternary = (m: Typed) => ({ ...binary(m), c: reads(m.type) });
