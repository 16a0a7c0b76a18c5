// Compiles examples/*.cu to the committed examples/*.ptx, and assembles each to prove it valid.
// Needs nvcc on PATH; PTXAS names the assembler. A source's first line holds its nvcc options.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";

const cwd = new URL("../examples/", import.meta.url);
const run = (program, args) => execFileSync(program, args, { cwd, stdio: "inherit" });

for (const source of readdirSync(cwd).filter((name) => name.endsWith(".cu"))) {
  const options = /^\/\/ nvcc (.+)/.exec(readFileSync(new URL(source, cwd), "utf8"))[1].split(" ");
  const output = source.replace(/\.cu$/, ".ptx");
  run("nvcc", ["-ptx", ...options, source, "-o", output]);
  // nvcc brackets each asm statement with two comments, which would outnumber the instructions.
  const path = new URL(output, cwd);
  const text = readFileSync(path, "utf8").replace(/^\t\/\/ (begin|end) inline asm\n/gm, "");
  // The folders in a `.file` are those of whoever compiled it.
  writeFileSync(path, text.replace(/^(\t\.file\t\d+ ").*\//gm, "$1"));
  run(process.env.PTXAS ?? "ptxas", [...options, output, "-o", devNull]);
  console.log(output);
}
