// The first text waits for the database, which the browser can open while Monaco's code runs.
// vite.config.ts gives this file a chunk of its own, so that it runs before that.
import { listEntries } from "./database.ts";

// The failure comes again, and is reported, when the text is restored.
listEntries().catch(() => {});
