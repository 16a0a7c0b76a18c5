// The permalink format. It is a lasting promise: docs/links.md is its specification.
import { Deflate, Inflate, strFromU8, strToU8 } from "fflate";
import { crc32 } from "./checksum.ts";

export const MAX_LINK_LENGTH = 1_000_000;
const MAX_INFLATED_BYTES = 100 * 1024 * 1024;
const PREFIX = "#v1.";
/** The deflated length and its CRC-32. */
const HEADER_BYTES = 8;

/** The text that the source is compared with. */
export interface ComparedText {
  text: string;
  /** The file that it came from. */
  name?: string;
  side: "before" | "after";
}

export interface LinkState {
  text: string;
  /** UTF-16 offsets into `text`. */
  selection?: { start: number; end: number };
  /** How the page was set. Readers pass over the keys and values that they do not know. */
  view?: Record<string, unknown>;
  compared?: ComparedText;
}

export type LinkFault = "too-long" | "too-large" | "cut-off" | "damaged" | "newer";
export type LinkResult<T> = { ok: true; value: T } | { ok: false; fault: LinkFault; message: string };

const MESSAGES: Record<LinkFault, string> = {
  "too-long": "This text is too big for a link, which holds at most 1,000,000 characters.",
  "too-large": "This link unpacks to more than the limit of 100 MB.",
  "cut-off": "This link is cut off: its end is missing. Chat and mail tools shorten long links, so ask for it again.",
  damaged: "This link is damaged: some of its characters were changed on the way. Ask for it again.",
  newer: "This link was made by a newer PTX Playground. Reload the page, or open the link on a newer copy.",
};

const fail = (fault: LinkFault) => ({ ok: false, fault, message: MESSAGES[fault] }) as const;

/** Makes the link that reopens `state` on the page at `base`, a URL without a fragment. */
export function encodeLink(state: LinkState, base = ""): LinkResult<string> {
  // JSON escapes lone surrogates, which UTF-8 alone would replace.
  const json = strToU8(JSON.stringify(state));
  if (json.length > MAX_INFLATED_BYTES) return fail("too-long");
  const room = Math.floor(((MAX_LINK_LENGTH - base.length - PREFIX.length) * 3) / 4) - HEADER_BYTES;
  const deflated = pump(json, 1 << 18, room, (emit) => new Deflate({ level: 9, mem: 8 }, emit));
  if (!deflated) return fail("too-long");

  const bytes = new Uint8Array(HEADER_BYTES + deflated.length);
  const header = new DataView(bytes.buffer);
  header.setUint32(0, deflated.length);
  header.setUint32(4, crc32(deflated));
  bytes.set(deflated, HEADER_BYTES);
  return { ok: true, value: base + PREFIX + toBase64Url(bytes) };
}

/** Whether a URL or fragment claims to be a permalink, however damaged. */
export function isLink(url: string): boolean {
  return /#v\d/.test(url);
}

/** Reads a whole URL or just its fragment, `#` included. */
export function decodeLink(url: string): LinkResult<LinkState> {
  const [, version, data = "", rest] = /#v(\d+)\.?([\w-]*)(.*)/s.exec(url) ?? [];
  if (version !== "1") return fail(Number(version) > 1 ? "newer" : "damaged");

  const bytes = fromBase64Url(data);
  const header = new DataView(bytes.buffer);
  if (bytes.length < HEADER_BYTES || bytes.length < HEADER_BYTES + header.getUint32(0)) {
    return fail(/\w/.test(rest) ? "damaged" : "cut-off");
  }
  // What follows the stated length is the punctuation of the sentence that the link stood in.
  const deflated = bytes.subarray(HEADER_BYTES, HEADER_BYTES + header.getUint32(0));
  if (crc32(deflated) !== header.getUint32(4)) return fail("damaged");

  try {
    // Deflate expands at most a thousandfold, so small steps overshoot the limit by little.
    const json = pump(deflated, 1 << 13, MAX_INFLATED_BYTES, (emit) => new Inflate(emit));
    return json ? readState(JSON.parse(strFromU8(json))) : fail("too-large");
  } catch {
    return fail("damaged");
  }
}

function readState({ text, selection, view, compared }: Partial<LinkState>): LinkResult<LinkState> {
  if (typeof text !== "string") return fail("damaged");
  const state: LinkState = { text };
  if (selection) {
    const { start, end } = selection;
    const fits = Number.isInteger(start) && Number.isInteger(end) && 0 <= start && start <= end && end <= text.length;
    if (fits) state.selection = { start, end };
  }
  if (view && typeof view === "object") state.view = view;
  if (typeof compared?.text === "string") {
    state.compared = { text: compared.text, side: compared.side === "after" ? "after" : "before" };
    if (typeof compared.name === "string") state.compared.name = compared.name;
  }
  return { ok: true, value: state };
}

/** Feeds a stream in steps, and gives up as soon as its output passes `limit` bytes. */
function pump(
  input: Uint8Array,
  step: number,
  limit: number,
  open: (emit: (part: Uint8Array) => void) => Deflate | Inflate,
): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = open((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let at = 0; at < input.length; at += step) {
    stream.push(input.subarray(at, at + step), at + step >= input.length);
    if (length > limit) return undefined;
  }
  const output = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    output.set(part, at);
    at += part.length;
  }
  return output;
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(data: string): Uint8Array {
  // One character past a whole group holds no byte, and atob would throw on it.
  const whole = data.length % 4 === 1 ? data.slice(0, -1) : data;
  return strToU8(atob(whole.replaceAll("-", "+").replaceAll("_", "/")), true);
}
