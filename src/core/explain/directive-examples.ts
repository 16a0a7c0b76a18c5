import type { Directive } from "../isa/directives.ts";
import { listNeeds } from "../isa/gates.ts";
import { gatesOf } from "./availability.ts";
import { type Example, headerFor } from "./examples.ts";

const indented = (lines: string[]): string =>
  lines.map((line) => (line.endsWith(":") ? line : `    ${line}`)).join("\n");
const kernel = (head: string, ...body: string[]): string =>
  `.entry example${head}\n{\n${indented([...body, "ret;"])}\n}`;
const tuned = (...directives: string[]): string => kernel(["()", ...directives].join("\n"));
const helper = (head: string, statement = "ret;"): string => `${head}\n{\n    ${statement}\n}`;
const besideKernel = (...items: string[]): string => [...items, kernel("()")].join("\n\n");

/** What follows the header. */
const MODULES: Readonly<Record<string, string>> = {
  ".version": kernel("()"),
  ".target": kernel("()"),
  ".address_size": kernel("()"),
  ".entry": kernel("(.param .u64 out)"),
  ".func": besideKernel(helper(".func (.param .b32 result) helper(.param .b32 value)")),
  ".alias": besideKernel(helper(".func helper()"), ".func other();\n.alias other, helper;"),
  ".branchtargets": kernel("()", ".reg .b32 %r<2>;", "cases: .branchtargets done;", "brx.idx %r1, cases;", "done:"),
  ".calltargets": `${helper(".func helper()")}\n\n${kernel("()", ".reg .b64 %rd<2>;", "callees: .calltargets helper;", "mov.u64 %rd1, helper;", "call %rd1, callees;")}`,
  ".callprototype": kernel("()", ".reg .b64 %rd<2>;", "prototype: .callprototype _ ();", "call %rd1, prototype;"),
  ".maxnreg": tuned(".maxnreg 32"),
  ".maxntid": tuned(".maxntid 256, 1, 1"),
  ".reqntid": tuned(".reqntid 128, 1, 1"),
  ".minnctapersm": tuned(".maxntid 256", ".minnctapersm 2"),
  ".reqnctapercluster": tuned(".reqnctapercluster 2, 1, 1"),
  ".explicitcluster": tuned(".explicitcluster"),
  ".maxclusterrank": tuned(".maxclusterrank 8"),
  ".blocksareclusters": tuned(".reqntid 128, 1, 1", ".reqnctapercluster 2, 1, 1", ".blocksareclusters"),
  ".noreturn": besideKernel(helper(".func fail()\n.noreturn", "trap;")),
  ".abi_preserve": besideKernel(helper(".func helper()\n.abi_preserve 8")),
  ".abi_preserve_control": besideKernel(helper(".func helper()\n.abi_preserve_control 4")),
  ".pragma": kernel("()", '.pragma "nounroll";'),
  ".file": besideKernel('.file 1 "example.cu"'),
  ".loc": `.file 1 "example.cu"\n\n${kernel("()", ".loc 1 12 5")}`,
  ".section": `${kernel("()")}\n\n.section .debug_str\n{\n    .b8 104, 105, 0\n}`,
  ".visible": `.visible ${kernel("()")}`,
  ".extern": besideKernel(".extern .shared .align 16 .b8 dynamic[];"),
  ".weak": besideKernel(helper(".weak .func helper()")),
  ".common": besideKernel(".common .global .u32 counter;"),
  ".reg": kernel("()", ".reg .b32 %r<8>;"),
  ".param": kernel("(.param .u32 count)"),
  ".global": besideKernel(".global .u32 counter = 0;"),
  ".const": besideKernel(".const .u32 primes[4] = {2, 3, 5, 7};"),
  ".shared": kernel("()", ".shared .align 16 .f32 tile[32][33];"),
  ".local": kernel("()", ".local .align 8 .b8 frame[64];"),
  ".align": besideKernel(".global .align 16 .b8 buffer[256];"),
  ".attribute": besideKernel(".global .attribute(.managed) .u32 counter;"),
  ".ptr": kernel("(.param .u64 .ptr .global .align 16 data)"),
  ".v2": kernel("()", ".reg .v2 .f32 %pair;"),
  ".v4": kernel("()", ".reg .v4 .f32 %colour;"),
};

/** Removed directives have none. */
export function exampleOfDirective({ name, needs }: Directive): Example | undefined {
  if (!Object.hasOwn(MODULES, name)) return undefined;
  const text = `${headerFor(gatesOf(listNeeds(needs)))}\n${MODULES[name]}\n`;
  const offset = text.indexOf(name);
  const statement = text.slice(text.lastIndexOf("\n", offset) + 1, text.indexOf("\n", offset)).trim();
  return { text, statement, offset };
}
