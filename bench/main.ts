// `npm run bench -- [file or folder…]`. See docs/performance.md.
import { generatedInputs, readInputs } from "./inputs.ts";
import { benchLibrary } from "./library.ts";

const paths = process.argv.slice(2);
await benchLibrary(paths.length > 0 ? readInputs(paths) : generatedInputs());
