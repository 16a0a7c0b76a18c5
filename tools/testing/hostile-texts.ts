// Texts that a careless parser or checker would take quadratic time over. Each is made of about `n` repeats.

const HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n";
const kernel = (body: string): string => `${HEADER}.entry k() {\n.reg .b32 %r<9>;\n${body}\n}\n`;
const each = (n: number, make: (i: number) => string): string => Array.from({ length: n }, (_, i) => make(i)).join("");

export const HOSTILE_TEXTS: Readonly<Record<string, (n: number) => string>> = {
  "a long modifier chain": (n) => kernel(`add${".s32 .rn".repeat(n)} %r1, %r1, 1;`),
  "a long operand list": (n) => kernel(`add.s32 ${"%r1, ".repeat(n)}1;`),
  "a long vector of unknown names": (n) => kernel(`mov.b32 %r1, {${"x, ".repeat(n)}x};`),
  "a long number": (n) => kernel(`mov.b32 %r${"9".repeat(n)}, ${"9".repeat(n)};`),
  "one line of statements": (n) => "add.s32 %r1, %r1, 1; /* a */ ".repeat(n),
  "one line of faults and comments": (n) => kernel("add.s32 %r1, /* a */ %r1 1;".repeat(n)),
  "comments inside a statement": (n) => kernel(`add.s32 %r1, ${"/* a */".repeat(n)} %r1, 1;`),
  "unclosed comments": (n) => "/* ".repeat(n),
  "unclosed strings": (n) => '.pragma "a;\n'.repeat(n),
  "unclosed brackets": (n) => kernel("ld.u32 %r1, [(\n".repeat(n)),
  "unclosed blocks": (n) => "{\n".repeat(n),
  "unclosed functions": (n) => ".entry a {\n".repeat(n),
  "stray braces": (n) => "}\n".repeat(n),
  "headers without a function": (n) => kernel(".func\n".repeat(n)),
  "broken parameters": (n) => `${HEADER}.entry k(${"x, ".repeat(n)}) {}`,
  "repeated names": (n) => kernel("L: .reg .b32 %r<1>; mov.b32 %r5, 1;\n".repeat(n)),
  "ranges beside single names": (n) => kernel(each(n, (i) => `.reg .b32 q${i}x1; .reg .b32 q${i}x<1>;\n`)),
  "misspelt names": (n) => kernel(each(n, (i) => `.reg .b32 name${i}x; mov.b32 nome${i}x, 1;\n`)),
  "misspelt modifiers": (n) => kernel(each(n >> 3, (i) => `ld.x${i}.u32 %r1, [%r1];\n`)),
  "repeated headers": (n) => HEADER.repeat(n),
  "top-level declarations": (n) => HEADER + each(n, (i) => `.global .u32 g${i} = 1;\n`),
  macros: (n) => each(n, (i) => `#define A${i} 1\nA${i} x;\n`),
  "NULs and foreign letters": (n) => "ret;\0é\n".repeat(n),
  "huge counts and sizes": (n) =>
    kernel(each(n, (i) => `.reg .b32 %x${i}_<2000000000>; .local .b8 a${i}[2000000000];\n`)),
};
