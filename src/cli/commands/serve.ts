import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Refusal, reasonOf, reportError } from "../exit.ts";
import { nameOf } from "../input.ts";
import { write } from "../output.ts";
import { HOST, urlAt } from "../server/address.ts";
import { openServedFile, type ServedFile } from "../server/file.ts";
import { createSiteServer } from "../server/server.ts";
import { printable } from "../terminal.ts";

export async function run(path: string | undefined, { port, open }: { port: number; open: boolean }): Promise<void> {
  let file: ServedFile | undefined;
  try {
    if (path !== undefined) file = await openServedFile(path);
  } catch (error) {
    return reportError(error, nameOf(path as string));
  }

  const server = createSiteServer(join(__dirname, "../site"), file).listen(port, HOST);
  await once(server, "listening").catch((error) => {
    const why = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used: ${reasonOf(error)}`;
    throw new Refusal(`Port ${port} ${why}. Choose another with --port.`);
  });

  const url = urlAt((server.address() as AddressInfo).port);
  const subject = path === undefined ? "the playground" : printable(nameOf(path));
  await write(`Serving ${subject} at ${url}\nPress Ctrl+C to stop.\n`);
  if (open) await openBrowser(url);
}

/** A remote machine has no browser, and the printed address is then all that is needed. */
async function openBrowser(url: string): Promise<void> {
  const ignore = () => undefined;
  const { default: open } = await import("open");
  (await open(url).catch(ignore))?.on("error", ignore);
}
