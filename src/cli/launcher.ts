// Starts the command from V8's code cache, because compiling it takes longer than checking a small file.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The build fills it, by running the command once. Only the same Node can use it. */
const cacheFolder = join(__dirname, `cache-${process.version}-${process.platform}-${process.arch}`);
const fillsCache = process.env.PTX_PLAYGROUND_FILL_CACHE === "1";
const loaded = new Map<string, { exports: unknown }>();

/** Like `require`, which takes no code cache. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const filename = join(__dirname, name);
  const cacheFile = join(cacheFolder, `${name}.bin`);
  const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(code, {
    filename,
    cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
  });
  // By the end it also holds the functions that were compiled when first called.
  if (fillsCache) process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}

if (fillsCache) mkdirSync(cacheFolder, { recursive: true });
const hasCache = existsSync(cacheFolder);
// From version 22, Node can keep such a cache by itself.
if (!hasCache) require("node:module").enableCompileCache?.();
(hasCache ? load : require)("./program.cjs");
