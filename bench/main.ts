// `npm run bench -- [--only library|command|page] [--input part-of-a-name] [file or folder…]`. See docs/performance.md.
import { parseArgs } from "node:util";
import { benchCommand } from "./command.ts";
import { generatedInputs, readInputs } from "./inputs.ts";
import { benchLibrary } from "./library.ts";
import { benchPage } from "./page.ts";

const INTERFACES = { library: benchLibrary, command: benchCommand, page: benchPage };

const { values, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", multiple: true }, input: { type: "string", multiple: true } },
});
const { only = Object.keys(INTERFACES), input: parts } = values;
const unknown = only.find((name) => !Object.hasOwn(INTERFACES, name));
if (unknown) throw new Error(`--only takes ${Object.keys(INTERFACES).join(", ")}, not "${unknown}".`);

const matches = (name: string): boolean => parts?.some((part) => name.includes(part)) ?? true;
const inputs = (paths.length > 0 ? readInputs(paths) : generatedInputs()).filter(({ name }) => matches(name));
for (const [name, bench] of Object.entries(INTERFACES)) {
  if (only.includes(name)) await bench(inputs, (part) => paths.length === 0 && matches(part));
}
