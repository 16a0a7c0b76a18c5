import type { SpecialRegister } from "../special-registers.ts";
import type { WordMeaning } from "./directives.ts";

/** The manual names most sections after their register. */
function meaning(name: string, summary: string, section = name.replaceAll("_", "-")): [string, WordMeaning] {
  return [`%${name}`, { summary, anchor: `special-registers-${section}` }];
}

const COUNTERS = [0, 1, 2, 3, 4, 5, 6, 7];

const MEANINGS = new Map([
  meaning("tid", "This thread's position in its block, from 0: CUDA's `threadIdx`."),
  meaning("ntid", "The number of threads along each side of the block: CUDA's `blockDim`."),
  meaning("ctaid", "This block's position in the grid, from 0: CUDA's `blockIdx`."),
  meaning("nctaid", "The number of blocks along each side of the grid: CUDA's `gridDim`."),
  meaning("laneid", "This thread's position in its warp, from 0 to 31."),
  meaning("warpid", "The slot that this warp occupies now. It may change, so derive a stable warp number from `%tid`."),
  meaning("nwarpid", "One more than the largest possible `%warpid`."),
  meaning("smid", "The multiprocessor (SM) that runs this thread now. It may change after preemption."),
  meaning(
    "nsmid",
    "One more than the largest possible `%smid`. The numbers may have gaps, so it can exceed the count of SMs.",
  ),
  meaning("gridid", "A number that tells this launch from the others in its context."),

  meaning("is_explicit_cluster", "Whether the launch set a cluster size, rather than leaving each block on its own."),
  meaning("clusterid", "This cluster's position in the grid, from 0."),
  meaning("nclusterid", "The number of clusters along each side of the grid."),
  meaning("cluster_ctaid", "This block's position in its cluster, from 0."),
  meaning("cluster_nctaid", "The number of blocks along each side of the cluster."),
  meaning("cluster_ctarank", "This block's position in its cluster as one number, which is what `mapa` takes."),
  meaning("cluster_nctarank", "The number of blocks in the cluster."),

  meaning("lanemask_eq", "A warp mask with only this thread's lane set."),
  meaning("lanemask_le", "A warp mask of this thread's lane and those below it."),
  meaning("lanemask_lt", "A warp mask of the lanes below this thread's. With `popc`, it ranks a thread within a vote."),
  meaning("lanemask_ge", "A warp mask of this thread's lane and those above it."),
  meaning("lanemask_gt", "A warp mask of the lanes above this thread's."),

  meaning("clock", "The low 32 bits of the multiprocessor's cycle counter, which wrap without notice."),
  meaning("clock_hi", "The high 32 bits of the multiprocessor's cycle counter.", "clock"),
  meaning("clock64", "The multiprocessor's cycle counter, in 64 bits."),
  meaning("globaltimer", "A nanosecond timer for the whole device. Its resolution depends on the GPU."),
  meaning("globaltimer_lo", "The low 32 bits of `%globaltimer`.", "globaltimer"),
  meaning("globaltimer_hi", "The high 32 bits of `%globaltimer`.", "globaltimer"),
  ...COUNTERS.map((n) =>
    meaning(`pm${n}`, `Performance counter ${n}, in 32 bits. PTX leaves open what it counts.`, "pm0-pm7"),
  ),
  ...COUNTERS.map((n) =>
    meaning(`pm${n}_64`, `Performance counter ${n}, in 64 bits. PTX leaves open what it counts.`, "pm0-64-pm7-64"),
  ),
  meaning("envreg", "One of 32 values that the driver sets before a launch, for its own purposes.", "envreg-32"),

  meaning(
    "reserved_smem_offset_begin",
    "Where the shared memory that NVIDIA's system software reserves begins.",
    "reserved-smem",
  ),
  meaning(
    "reserved_smem_offset_end",
    "Where the shared memory that NVIDIA's system software reserves ends.",
    "reserved-smem",
  ),
  meaning(
    "reserved_smem_offset_cap",
    "The whole size of the shared memory that NVIDIA's system software reserves.",
    "reserved-smem",
  ),
  meaning(
    "reserved_smem_offset_",
    "An offset into the shared memory that NVIDIA's system software reserves.",
    "reserved-smem",
  ),
  meaning(
    "total_smem_size",
    "The bytes of static and dynamic shared memory that this block has, without the reserved part.",
  ),
  meaning("aggr_smem_size", "The bytes of shared memory that this block has, with the reserved part."),
  meaning("dynamic_smem_size", "The bytes of dynamic shared memory that the launch asked for."),
  meaning("current_graph_exec", "The device graph that is running this kernel, or 0 outside one."),
]);

export function specialRegisterMeaning({ name }: SpecialRegister): WordMeaning {
  return MEANINGS.get(name) as WordMeaning;
}
