import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Input {
  readonly name: string;
  readonly text: string;
}

function ptxFilesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".ptx"))
    .sort()
    .map((name) => join(path, name));
}

export function readInputs(paths: readonly string[]): Input[] {
  return paths.flatMap(ptxFilesIn).map((file) => ({ name: basename(file), text: readFileSync(file, "utf8") }));
}

const HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n";
const repeated = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, i) => make(i)).join("");

/** Copies of the example kernels that run on `sm_80`, renamed, up to about this many bytes. */
export function compilerOutput(bytes: number): string {
  const examples = readInputs([fileURLToPath(new URL("../examples", import.meta.url))]);
  const kernels = examples
    .filter(({ text }) => /^\.target sm_(75|80)$/m.test(text))
    // Copies of a source file's number or of a device function would clash.
    .filter(({ text }) => !/\.(file|func)\b/.test(text))
    .map(({ text }) => ({
      name: /\.entry (\w+)/.exec(text)?.[1] as string,
      body: text.slice(text.indexOf(".address_size 64") + 16),
    }));
  const size = kernels.reduce((sum, { body }) => sum + body.length, 0);
  return (
    HEADER +
    repeated(Math.ceil(bytes / size), (i) =>
      kernels.map(({ name, body }) => body.replaceAll(name, `${name}_${i}`)).join(""),
    )
  );
}

const kernel = (name: string, body: string): string =>
  `.visible .entry ${name}(.param .u64 ${name}_out)\n{\n${body}\tret;\n}\n`;

/** The shapes that stress a parser in different ways. */
export function generatedInputs(): Input[] {
  const lines = 200_000;
  const add = (i: number): string => `\tadd.s32 \t%r${i + 1}, %r${i}, ${i % 97};\n`;
  const registers = `\t.reg .b32 %r<${lines + 1}>;\n`;
  const debugLine = (i: number): string => `\t.loc\t1 ${i % 900} 5\n$L__tmp${i}:\n${add(i)}`;
  const debugData = `.file 1 "a.cu"\n.section .debug_info\n{\n${repeated(3 * lines, (i) => `.b8 ${i % 256}\n`)}}\n`;
  return [
    { name: "compiler output, 10 KB", text: compilerOutput(1e4) },
    { name: "compiler output, 10 MB", text: compilerOutput(1e7) },
    { name: "debug build", text: HEADER + kernel("k", registers + repeated(lines / 2, debugLine)) + debugData },
    { name: "one huge function", text: HEADER + kernel("k", registers + repeated(lines, add)) },
    {
      name: "one huge initialiser",
      text: `${HEADER}.global .u8 table[] = {${repeated(1e6, (i) => `${i % 256}, `)}0};\n`,
    },
    {
      name: "20,000 tiny kernels",
      text: HEADER + repeated(20_000, (i) => kernel(`k${i}`, `\t.reg .b32 %r<2>;\n${add(0)}`)),
    },
    {
      name: "an error on every line",
      text: HEADER + kernel("k", registers + repeated(lines / 2, (i) => add(i).replace(i % 2 ? "s32" : ",", "x"))),
    },
  ];
}
