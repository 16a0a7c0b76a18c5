import { expect, test } from "vitest";
import { kernelWith, moduleWith } from "../testing.ts";
import { DocumentService } from "./document-service.ts";

function opened(text, checkAs = {}) {
  const service = new DocumentService();
  service.checkAs(checkAs);
  service.open(text);
  return service;
}

const FAULTY = "add.sat.sat.s32 a, b, c;\nfrob;\nbar.sync 16;\nquux;\n";
const GROUPED = { isGrouped: true, hidden: [], collapsed: [] };
const label = (row) => (row.kind === "group" ? `${row.code}×${row.count}` : row.line);
const cursor = (start) => ({ start, end: start });

test.each([
  [{}, "unknown-opcode×2 2 4 operand-value×1 3 repeated-modifier×1 1", 2],
  [{ hidden: ["error"] }, "repeated-modifier×1 1", undefined],
  [{ collapsed: ["unknown-opcode"] }, "unknown-opcode×2 operand-value×1 3 repeated-modifier×1 1", undefined],
  [{ isGrouped: false }, "1 2 3 4", 3],
  [{ isGrouped: false, hidden: ["error", "warning"] }, "", undefined],
])("the list under %j", (change, expected, rowOfLast) => {
  const service = opened(FAULTY);
  const filter = { ...GROUPED, ...change };
  expect(service.problemRows(filter, 0, 50).rows.map(label).join(" ")).toBe(expected);
  expect(service.problemRowNear(filter, cursor(FAULTY.indexOf("quux") + 2))).toBe(rowOfLast);
});

test.each([
  ["frob", 1, 3],
  ["frob", -1, 1],
  ["quux", 1, 1],
  ["add", -1, 4],
])("from %s, a step of %i leads to line %i", (word, step, line) => {
  expect(opened(FAULTY).stepToProblem(FAULTY.indexOf(word), step).line).toBe(line);
});

test.each([
  ["add.f32 a, 1|, 2;", ["Change `1` to `1.0`"]],
  ["add|.f32 a, 1, 2;", ["Change `1` to `1.0`", "Change `2` to `2.0`"]],
  ["ret;|\nadd.f32 a, 1, 2;", []],
])("fixes at the cursor in %j", (marked, titles) => {
  const fixes = opened(marked.replace("|", "")).fixesNear(cursor(marked.indexOf("|")));
  expect(fixes.map(({ title }) => title).filter((title) => title.endsWith(".0`"))).toEqual(titles);
});

const REDUX = "redux.sync.add.u32 %r1, %r2, -1;";

test.each([
  [REDUX, {}, []],
  [REDUX, { target: "sm_75" }, ["`redux.sync` needs `sm_80` or later, but it is being checked for `sm_75`."]],
  [REDUX, { version: "6.5" }, ["`redux.sync` needs PTX ISA 7.0 or later, but it is being checked for 6.5."]],
  [kernelWith(REDUX, { version: "7.0", target: "sm_75" }), { target: "sm_80" }, []],
  [moduleWith("", { version: "9.0", target: "sm_100a" }), { version: "7.0", target: "sm_80" }, []],
  [
    moduleWith("", { version: "7.0", target: "sm_80" }),
    { target: "sm_90" },
    ["The target `sm_90` needs PTX ISA 7.8 or later, but the module's `.version` is 7.0."],
  ],
])("%j checked as %j", (text, checkAs, messages) => {
  const { rows } = opened(text, checkAs).problems(0, 10);
  expect(rows.map(({ message }) => message)).toEqual(messages);
});

test("the header is fixed only while it is what is checked", () => {
  const service = opened(kernelWith(REDUX, { target: "sm_75" }));
  const titles = () => service.problemDetail(GROUPED, 1).fixes.map(({ title }) => title);
  expect(titles()).toEqual(["Change `.target` to `sm_80`"]);
  service.checkAs({ target: "sm_70" });
  expect(titles()).toEqual([]);
});

test("requirements are for the target that is checked", () => {
  expect(opened(REDUX).requirements()).toMatchObject({ version: "7.0", targetRanges: ["sm_80 and later"] });
  expect(opened(REDUX, { target: "sm_90" }).requirements()).toMatchObject({ version: "7.8", forTarget: "sm_90" });
});
