import { expect, test } from "vitest";
import { verdictOnModule } from "../testing.ts";
import { referenceEntry } from "./reference-entry.ts";
import { searchReference } from "./reference-index.ts";

const ANY = { target: "", version: "" };
const ROWS = searchReference("", ANY);
const formOf = (id, filter = ANY) => referenceEntry(id.split("/")[0], filter).forms.find((form) => form.id === id);

function gapsIn({ id, summary, detail, availability, slots, operands, example }) {
  const values = slots.flatMap((slot) => slot.values);
  return [
    !(summary && (detail || !id.includes("/")) && availability) && "no overview",
    ...slots.map(({ name, about }) => !about && `slot ${name}`),
    ...values.map(({ text, meaning }) => !meaning && `value ${text}`),
    ...operands.map(({ name, meaning }) => !meaning && `operand ${name}`),
    example ? verdictOnModule(example.text) !== "ok" && example.text : !availability.removal && "no example",
  ].filter(Boolean);
}

test.each([...new Set(ROWS.map(({ group }) => group))])(
  "%s: all is explained, and every example passes the checker",
  (group) => {
    const forms = ROWS.filter((row) => row.group === group).flatMap(({ id }) => referenceEntry(id, ANY).forms);
    expect(forms.flatMap((form) => gapsIn(form).map((gap) => `${form.id}: ${gap}`))).toEqual([]);
  },
  60_000,
);

test.each([
  ["add/single", "add{.rounding}{.ftz}{.sat}.f32 result, a, b"],
  ["shfl.sync/shuffle", "shfl.sync.mode.b32 result{|p}, value, lane, bounds, mask"],
  ["call/direct", "call{.uni} {(results),} callee{, (arguments)}"],
  ["%envreg", ".sreg .b32 %envreg<32>"],
])("the syntax of %s", (id, expected) => {
  const { syntax } = formOf(id);
  expect(syntax.map(({ text }) => text).join("")).toBe(expected);
});

test("an example declares only what it uses", () => {
  expect(formOf("redux.sync/bitwise").example.text).toBe(`.version 7.0
.target sm_80
.address_size 64

.entry example()
{
    .reg .b32 %r<3>;

    redux.sync.and.b32 %r1, %r2, 0xffffffff;
    ret;
}
`);
});

test.each([
  ["ld", "ld"],
  ["MAXNTID", ".maxntid"],
  ["%tid.x", "%tid"],
  ["threadIdx", "%tid"],
  ["@p ld.global.nc.v4.f32 {a, b, c, d}, [e];", "ld.global.nc"],
  [".bfly", "shfl.sync"],
  ["no such thing at all xyzzy", undefined],
])("a search for %j finds %s first", (query, id) => {
  expect(searchReference(query, ANY)[0]?.id).toBe(id);
});

test.each([
  ["wgmma.fence", "sm_90a", "", true],
  ["wgmma.fence", "sm_100a", "", false],
  ["redux.sync", "", "6.5", false],
  ["shfl", "sm_60", "9.0", true],
  ["shfl", "sm_70", "9.0", false],
  ["%clusterid", "sm_80", "", false],
])("%s under the filter %j %j is listed: %s", (id, target, version, isListed) => {
  expect(searchReference("", { target, version }).some((row) => row.id === id)).toBe(isListed);
});

test("an entry hides what is undocumented or filtered out, and marks what is removed", () => {
  const scopes = (filter) => formOf("ld/ordered", filter).slots[1].values.map(({ text }) => text);
  expect(scopes(ANY)).toContain(".cluster");
  expect(scopes({ target: "sm_80", version: "" })).toEqual([".cta", ".gpu", ".sys"]);
  expect(formOf("testp/noProperty")).toBeUndefined();
  expect(formOf("ld/volatile").slots.map(({ key }) => key)).not.toContain("l2Eviction");
  expect(formOf("shfl/shuffle").availability.removal).toMatch(/^Removed for `sm_70` and later in PTX ISA 6.4/);
  expect(referenceEntry("constructor", ANY)).toBeUndefined();
});
