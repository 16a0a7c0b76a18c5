import { CONSTANT_BANKS, DECLARABLE_TYPES } from "../../syntax/keywords.ts";
import { commonModifier } from "./common.ts";

/** The words for a directive, a keyword or a special register. */
export interface WordMeaning {
  readonly summary: string;
  /** The fragment of its section in NVIDIA's manual. */
  readonly anchor: string;
}

type Entry = [word: string, meaning: WordMeaning];

/** Words that share one section of the manual. */
function under(anchor: string, summaries: Record<string, string>): Entry[] {
  return Object.entries(summaries).map(([word, summary]) => [word, { summary, anchor }]);
}

/** Words whose sections are named after them, within a chapter. */
function within(chapter: string, summaries: Record<string, string>): Entry[] {
  const section = (word: string): string =>
    word.replace(".", "").replace("@@", "atat").replaceAll("_", "-").toLowerCase();
  return Object.entries(summaries).map(([word, summary]) => [word, { summary, anchor: `${chapter}-${section(word)}` }]);
}

const PLAIN_TYPES = DECLARABLE_TYPES.filter((type) => !type.endsWith("ref"));

const MEANINGS = new Map<string, WordMeaning>([
  ...within("ptx-module-directives", {
    ".version":
      "The version of the PTX ISA that the module is written in. A driver or toolkit that is older refuses it.",
    ".target": "The GPU architecture whose features the module may use, and options for the whole module.",
    ".address_size": "The width of an address, in bits.",
  }),
  ...under("ptx-module-directives-target", {
    texmode_unified: "Each texture carries its own sampler settings. This is the default.",
    texmode_independent: "Textures and samplers are declared apart and paired at each use, as in OpenCL.",
    debug: "The module holds DWARF sections, and is to be compiled for source-level debugging.",
    map_f64_to_f32: "Runs `.f64` instructions in single precision, on the earliest GPUs, which had no doubles.",
  }),
  ...within("kernel-and-function-directives", {
    ".entry": "A kernel: a function that is launched over a grid of threads. CUDA's `__global__`.",
    ".func": "A device function, which kernels and other functions call. Its results stand before its name.",
    ".alias": "Makes a declared function a second name for one that this module defines.",
  }),
  ...within("control-flow-directives", {
    ".branchtargets": "The labels that a `brx.idx` chooses from, in the order of its index.",
    ".calltargets": "All the functions that an indirect `call` may reach.",
    ".callprototype": "The results and parameters of an indirect `call` whose possible targets are not listed.",
  }),
  ...within("performance-tuning-directives", {
    ".maxnreg": "The most registers that each thread may use. Fewer let more blocks fit, but may force spills.",
    ".maxntid":
      "The most threads per block that a launch may have: the product of the numbers. From `__launch_bounds__`.",
    ".reqntid": "The exact block size that every launch must have.",
    ".minnctapersm": "Asks for few enough registers that this many blocks fit on one multiprocessor.",
    ".maxnctapersm": "The old name of `.minnctapersm`.",
    ".noreturn": "Promises that the function never returns to its caller.",
    ".pragma": "Passes hints to the assembler, which do not change what the program means.",
    ".abi_preserve": "How many data registers the function keeps intact for its caller.",
    ".abi_preserve_control":
      "How many control registers, which track divergence, the function keeps intact for its caller.",
  }),
  ...within("pragma-strings", {
    nounroll: "Keeps loops from being unrolled: the loop that it heads, or all those of a kernel or a module.",
    used_bytes_mask: "Says which bytes of the next load are really used, one bit for each.",
    enable_smem_spilling: "Lets the kernel spill registers to shared memory before it falls back on local memory.",
    frequency: "Says how often a thread is expected to run this basic block, to guide optimisation.",
  }),
  ...within("cluster-dimension-directives", {
    ".reqnctapercluster": "The exact cluster size, in blocks, that every launch has. From `__cluster_dims__`.",
    ".explicitcluster": "The kernel must be launched with a cluster size.",
    ".maxclusterrank": "The most blocks that a cluster may have.",
  }),
  ...within("miscellaneous-directives", {
    ".blocksareclusters": "The grid size given at launch counts clusters rather than blocks.",
  }),
  ...within("debugging-directives", {
    ".file": "Gives a source file a number, by which `.loc` refers to it.",
    ".loc": "The source file, line and column that the instructions after it came from.",
    ".section": "A section of DWARF debug data, which is copied to the binary.",
    "@@DWARF": "One line of debug data, as it was written before `.section`.",
  }),
  ...under("debugging-directives-loc", {
    function_name: "The label, in `.debug_str`, of the name of the function that was inlined here.",
    inlined_at: "The source position of the call that was inlined.",
  }),
  ...within("linking-directives", {
    ".visible": "Other modules can refer to this name. Without a linkage, it is private to the module.",
    ".extern":
      "Defined in another module. On a `.shared` array without a size: dynamic shared memory, sized at launch.",
    ".weak": "Visible to other modules, but gives way to a `.visible` definition, and may be defined in several.",
    ".common": "Visible to other modules, which may each declare it. They all share the largest.",
  }),

  ...under("register-state-space", {
    ".reg": "Virtual registers, private to a thread. The assembler maps them onto real ones.",
  }),
  ...under("parameter-state-space", {
    ".param": "The parameters of a kernel or a function, or the arguments and results of a call.",
  }),
  ...under("global-state-space", {
    ".global": "Device memory, which all threads and the host can reach. CUDA's `__device__`.",
  }),
  ...under("constant-state-space", {
    ".const": "Cached memory that the host fills and kernels only read. CUDA's `__constant__`.",
  }),
  ...under("shared-state-space", {
    ".shared": "Fast on-chip memory, of which each block has its own. CUDA's `__shared__`.",
  }),
  ...under("local-state-space", {
    ".local": "Memory private to a thread, for its stack and indexed arrays. It lies in device memory.",
  }),
  ...under("texture-state-space-deprecated", { ".tex": "A texture, as it was declared before `.texref`." }),
  ...under(
    "banked-constant-state-space-deprecated",
    Object.fromEntries(
      CONSTANT_BANKS.map((bank, n) => [
        `.${bank}`,
        `Bank ${n} of constant memory, which early PTX split into 64 KB banks.`,
      ]),
    ),
  ),

  ...under(
    "fundamental-types",
    Object.fromEntries(PLAIN_TYPES.map((type) => [`.${type}`, `${commonModifier(type)}.`])),
  ),
  ...under("texture-sampler-and-surface-types", {
    ".texref": "An opaque reference to a texture, which `tex` reads.",
    ".samplerref": "An opaque set of filtering and addressing modes, paired with a texture at each use.",
    ".surfref": "An opaque reference to a surface, which `suld` and `sust` read and write.",
  }),
  ...under("vectors", {
    ".v2": "A vector of two elements, named `.x` and `.y`.",
    ".v4": "A vector of four elements, named `.x`, `.y`, `.z` and `.w`.",
    ".v8": "A vector of eight elements, which some instructions move but no variable can be.",
  }),
  ...under("alignment", {
    ".align": "The address is a multiple of this many bytes. After `.ptr`, it is the address pointed to.",
  }),
  ...under("kernel-parameter-attribute-ptr", {
    ".ptr": "This kernel parameter is a pointer. The state space and alignment after it describe what it points to.",
  }),
  ...under("variable-and-function-attribute-directive-attribute", {
    ".attribute": "Special properties of a variable or a function.",
  }),
  ...under("variable-attributes", {
    ".managed": "The host and every device reach this variable at one address. CUDA's `__managed__`.",
    ".unified": "Has the same address on the host and on every device. The two numbers are its unique identifier.",
  }),
  ...under("initializers", {
    generic: "The variable's generic address, in place of its address within its own state space.",
  }),
]);

/**
 * By the word as it is written: `.maxntid`, `.shared`, `.u32`, `@@DWARF`, the target option `debug`, or the pragma
 * `nounroll`.
 */
export function keywordMeaning(word: string): WordMeaning | undefined {
  return MEANINGS.get(word);
}
