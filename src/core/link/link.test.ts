import { createHash } from "node:crypto";
import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PROPERTY_OPTIONS } from "../../../tools/testing/arbitraries.ts";
import { decodeLink, encodeLink, isLink, MAX_LINK_LENGTH } from "./link.ts";

const SHORT = "#v1.AAAAEQ-Teu6rVipJrShRslIqSi2xVqoFAA";
const FULL =
  "#v1.AAAAkzonCkQlTV0KgzAMvooE9lbU_TDEHWXdQ6xhCLEtbXQb4oF2jl1sEfMQ-P4XEHoLtFBVxe9b2Klv6tom690sWEoonxw65HK6XopD6o9m-6ebnWo9MJCJyckQPLQLZMGkXY0B8j2052Y1MA_02rUPk-64MEZ0olHBTnFMoWMasxIR_eaQRKTIBWaMmbToDg598INDhse6_gE";

/** A second writer, made from docs/links.md alone. */
function linkOf(payload) {
  const deflated = deflateRawSync(payload);
  const header = Buffer.alloc(8);
  header.writeUInt32BE(deflated.length, 0);
  header.writeUInt32BE(crc32(deflated), 4);
  return `#v1.${Buffer.concat([header, deflated]).toString("base64url")}`;
}

// Links in the first three rows are in people's hands: never change them.
test.each([
  ["text alone", SHORT, { text: "ret;" }],
  [
    "everything",
    FULL,
    {
      text: "// é \ud800\r\ncvta.to.global.u64 %rd1, %rd2;\0",
      selection: { start: 8, end: 38 },
      view: { style: "compact", tab: "problems", pane: "tree", collapsed: ["canonical"] },
    },
  ],
  [
    "a comparison",
    "#v1.AAAASwfSPm41i8EJgDAQBHvZd7CAWM1pVsgjGuKhAUnvHif-dmaZB8quiGjUGQFX5o1oVhaT61GqNGKEfyY_v4Q9e7NLoaFMVbvhmZPjpmwY4wU",
    { text: "ret;", view: { tab: "compare" }, compared: { text: "exit;", name: "a.ptx", side: "after" } },
  ],
  [
    "an odd comparison",
    linkOf('{"text":"a","compared":{"text":"b","name":1,"side":2}}'),
    { text: "a", compared: { text: "b", side: "before" } },
  ],
  ["a whole URL", `https://example.org/ptx/?a=1${SHORT}`, { text: "ret;" }],
  ["punctuation after it", `${SHORT}).`, { text: "ret;" }],
  ["later state", linkOf('{"text":"a","other":1,"view":{"zoom":2}}'), { text: "a", view: { zoom: 2 } }],
  ["a selection outside the text", linkOf('{"text":"a","selection":{"start":0,"end":2}}'), { text: "a" }],
])("opens: %s", (_name, link, value) => {
  expect(isLink(link)).toBe(true);
  expect(decodeLink(link)).toEqual({ ok: true, value });
});

test.each([
  ["a later version", "#v2.AAAA", "newer"],
  ["no link", "#top", "damaged"],
  ["a line break inside", `${FULL.slice(0, 40)}%20${FULL.slice(40)}`, "damaged"],
  ["an ellipsis for its end", `${FULL.slice(0, 40)}...`, "cut-off"],
  ["no JSON", linkOf("ret;"), "damaged"],
  ["null", linkOf("null"), "damaged"],
  ["no text", linkOf('{"text":1}'), "damaged"],
  ["a bomb", linkOf(Buffer.alloc(101 * 2 ** 20, " ")), "too-large"],
])("refuses: %s", (_name, link, fault) => {
  expect(decodeLink(link)).toMatchObject({ ok: false, fault });
});

test("every cut is called a cut", () => {
  for (let length = "#v1".length; length < FULL.length; length++) {
    expect(decodeLink(FULL.slice(0, length)).fault).toBe("cut-off");
  }
});

test("no changed character goes unnoticed", () => {
  // The last character may hold bits that belong to no byte.
  for (let at = 0; at < FULL.length - 1; at++) {
    expect(decodeLink(FULL.slice(0, at) + (FULL[at] === "A" ? "B" : "A") + FULL.slice(at + 1)).ok).toBe(false);
  }
});

test("any text survives", () => {
  const unit = fc.oneof(fc.nat(0xffff).map(String.fromCharCode), fc.constantFrom("\r", "\n", "\0", "\ud83d", "\ufeff"));
  const property = fc.property(fc.string({ unit, size: "medium" }), (text) => {
    const state = { text, selection: { start: 0, end: text.length }, view: { tab: text } };
    expect(decodeLink(encodeLink(state).value)).toEqual({ ok: true, value: state });
  });
  fc.assert(property, PROPERTY_OPTIONS);
});

test("a link is made up to the limit and not past it", () => {
  const noise = (outputLength) => createHash("shake128", { outputLength }).digest("base64");
  const text = noise(700_000);
  const { value } = encodeLink({ text });
  expect(decodeLink(value).value.text === text).toBe(true);
  const base = "/".repeat(MAX_LINK_LENGTH - value.length);
  expect(encodeLink({ text }, base).value).toHaveLength(MAX_LINK_LENGTH);
  expect(encodeLink({ text }, `${base}/`).fault).toBe("too-long");
});
