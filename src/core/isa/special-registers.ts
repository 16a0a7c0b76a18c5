import { type Needs, since } from "./gates.ts";
import type { RegisterType } from "./types.ts";

export interface SpecialRegister {
  /** For a numbered set, the stem: `%envreg`. */
  readonly name: string;
  readonly type: RegisterType;
  /** Has the components `.x`, `.y` and `.z`. */
  readonly isVector?: boolean;
  /** The size of a numbered set. */
  readonly count?: number;
  /** Narrower integer types that `mov` still reads it as, because it once had them. */
  readonly legacyBits?: readonly number[];
  readonly needs?: Needs;
}

const each = (names: string[], details: Omit<SpecialRegister, "name">): SpecialRegister[] =>
  names.map((name) => ({ name: `%${name}`, ...details }));

const clusters = since("7.8", "sm_90");

export const SPECIAL_REGISTERS: readonly SpecialRegister[] = [
  ...each(["tid", "ntid", "ctaid", "nctaid"], { type: "u32", isVector: true, legacyBits: [16] }),
  ...each(["laneid", "warpid", "smid"], { type: "u32", needs: since("1.3") }),
  ...each(["nwarpid", "nsmid"], { type: "u32", needs: since("2.0", "sm_20") }),
  ...each(["gridid"], { type: "u64", legacyBits: [16, 32] }),
  ...each(["is_explicit_cluster"], { type: "pred", needs: clusters }),
  ...each(["clusterid", "nclusterid", "cluster_ctaid", "cluster_nctaid"], {
    type: "u32",
    isVector: true,
    needs: clusters,
  }),
  ...each(["cluster_ctarank", "cluster_nctarank"], { type: "u32", needs: clusters }),
  ...each(["lanemask_eq", "lanemask_le", "lanemask_lt", "lanemask_ge", "lanemask_gt"], {
    type: "u32",
    needs: since("2.0", "sm_20"),
  }),
  ...each(["clock"], { type: "u32" }),
  ...each(["clock_hi"], { type: "u32", needs: since("5.0", "sm_20") }),
  ...each(["clock64"], { type: "u64", needs: since("2.0", "sm_20") }),
  ...each(["pm0", "pm1", "pm2", "pm3"], { type: "u32", needs: since("1.3") }),
  ...each(["pm4", "pm5", "pm6", "pm7"], { type: "u32", needs: since("3.0", "sm_20") }),
  ...each(
    Array.from({ length: 8 }, (_, counter) => `pm${counter}_64`),
    { type: "u64", needs: since("4.0", "sm_50") },
  ),
  // The manual dates these from ISA 2.1, but ptxas takes them in any version.
  ...each(["envreg"], { type: "b32", count: 32 }),
  ...each(["globaltimer"], { type: "u64", needs: since("3.1", "sm_30") }),
  ...each(["globaltimer_lo", "globaltimer_hi"], { type: "u32", needs: since("3.1", "sm_30") }),
  ...each(["reserved_smem_offset_begin", "reserved_smem_offset_end", "reserved_smem_offset_cap"], {
    type: "b32",
    needs: since("7.6", "sm_80"),
  }),
  ...each(["reserved_smem_offset_"], { type: "b32", count: 2, needs: since("7.6", "sm_80") }),
  ...each(["total_smem_size", "dynamic_smem_size"], { type: "u32", needs: since("4.1", "sm_20") }),
  ...each(["aggr_smem_size"], { type: "u32", needs: since("8.1", "sm_90") }),
  ...each(["current_graph_exec"], { type: "u64", needs: since("8.0", "sm_50") }),
];

const byName = new Map(
  SPECIAL_REGISTERS.flatMap((register): [string, SpecialRegister][] =>
    register.count
      ? Array.from({ length: register.count }, (_, i) => [register.name + i, register])
      : [[register.name, register]],
  ),
);

export function findSpecialRegister(name: string): SpecialRegister | undefined {
  return byName.get(name);
}
