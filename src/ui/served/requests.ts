import { type FileStatus, STATUS_PATH, TEXT_PATH } from "./protocol.ts";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const TIMEOUT_MS = 5000;

/** Nothing if no file is served, or the server has stopped. A hosted copy does not even ask. */
export async function fetchStatus(): Promise<FileStatus | undefined> {
  if (!LOOPBACK_HOSTS.includes(location.hostname)) return undefined;
  return fetch(STATUS_PATH, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (response) => (await response.json()) ?? undefined)
    .catch(() => undefined);
}

export async function fetchText(): Promise<{ text: string } | { fault: string }> {
  try {
    const response = await fetch(TEXT_PATH, { cache: "no-store" });
    const text = await response.text();
    return response.ok ? { text } : { fault: text };
  } catch {
    return { fault: "The command that served it has stopped." };
  }
}
