import { encodeLink } from "../../core/link/link.ts";
import { Refusal } from "../exit.ts";
import { forEachInput, withLineFeeds } from "../input.ts";
import { write } from "../output.ts";

export function run(paths: string[], { base }: { base: string }): Promise<void> {
  return forEachInput(paths, ({ text }) => {
    const link = encodeLink({ text: withLineFeeds(text) }, base);
    if (!link.ok) throw new Refusal(`${link.message} Open it with \`ptx-playground FILE\`, and share one kernel.`);
    return write(`${link.value}\n`);
  });
}
