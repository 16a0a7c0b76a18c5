// The tarball, installed in an empty folder as a user would, without a network.
import { execSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { expect, Playground } from "./playground.ts";
import { test } from "./serving.ts";

/** The `ts` blocks of the manual that a `text` block follows, which is what they print. */
const EXAMPLES = [
  ...readFileSync("docs/library.md", "utf8").matchAll(/```ts\n((?:(?!```).)*)```\s+```text\n(.*?)```/gs),
];

test("the packed package serves, checks, and runs the manual's examples", async ({ page, folder, serve }) => {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|^FORCE_COLOR$/i.test(name)));
  const run = (line) => execSync(line, { cwd: folder, env, encoding: "utf8" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const tarball = run(`npm pack --silent --ignore-scripts "${resolve(".")}"`).trim();
  run(`npm install --offline --no-audit --no-fund ./${tarball}`);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["ptx-playground"]);

  copyFileSync("examples/saxpy.ptx", join(folder, "saxpy.ptx"));
  expect(run("npx --no ptx-playground check --json saxpy.ptx")).toBe("[]\n");
  const app = new Playground(page);
  await app.open(await serve(["saxpy.ptx"], { command: "node_modules/ptx-playground/dist/cli/main.cjs" }));
  await expect(app.tree).toContainText("saxpy");

  expect(EXAMPLES.length).toBeGreaterThan(2);
  const files = EXAMPLES.map(([, code], i) => {
    writeFileSync(join(folder, `example${i}.ts`), code);
    return `example${i}.ts`;
  }).join(" ");
  const tsc = `"${resolve("node_modules/.bin/tsc")}" --strict --types node --typeRoots "${resolve("node_modules/@types")}"`;
  run(`${tsc} --module esnext --moduleResolution bundler --noEmit ${files}`);
  run(`${tsc} --module nodenext --lib es2023 --skipLibCheck false ${files}`);
  for (const [i, [, , printed]] of EXAMPLES.entries()) expect(run(`node example${i}.js`)).toBe(printed);

  writeFileSync(
    join(folder, "app.js"),
    'import * as ptx from "ptx-playground"; console.log(ptx.print(ptx.parse("ret ;")))',
  );
  await build({
    root: folder,
    configFile: false,
    logLevel: "error",
    build: { lib: { entry: "app.js", formats: ["es"], fileName: "app" } },
  });
  expect(run("node dist/app.js")).toBe("ret;\n\n");
});
