import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { check, parse, toJSON } from "../core/index.ts";
import { decodeLink } from "../core/link/link.ts";

const folder = fs.mkdtempSync(join(tmpdir(), "ptx-cli-"));
const at = (name) => join(folder, name);
beforeAll(() =>
  build({ configFile: "vite.lib.config.ts", mode: "cli", logLevel: "error", build: { outDir: at("cli") } }),
);
afterAll(() => fs.rmSync(folder, { recursive: true }));

function shell(line, input = "") {
  const script = `set -o pipefail; ptx() { "${process.execPath}" cli/main.cjs "$@"; }; ${line}`;
  const env = { PATH: process.env.PATH };
  return spawnSync("bash", ["--norc", "-c", script], { cwd: folder, input, env, encoding: "utf8", maxBuffer: 1e9 });
}

const HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n";
const kernel = (body) => `${HEADER}.entry k()\n{\n    .reg .b32 %r<3>;\n    ${body}\n}\n`;
const GOOD = kernel("redux.sync.add.u32 %r1, %r2, 1; // é");
const UNTIDY = GOOD.replace("add.u32 %r1, ", "u32.add  %r1,");
const BAD = kernel("add.s32 %r1, %r2, %r9;");
const BROKEN = kernel("add.s32 %r1,, %r2;");

test.each([
  ["stats", kernel(".shared .b8 s[12]; div.u32 %r1, %r1, 3;"), 0, /name\nkernel +1 +0 +- +12 +0 +0 +div:1 +k\n$/],
  ["stats --json", GOOD, 0, /^\{"kernels":\[\{"name":"k",.*"mix":\{"warp":1\}.*"functions":\[\]\}\n$/],
  ["stats", BROKEN, 1, /syntax error/],
  ["check", GOOD, 0, /^$/],
  ["check", BAD, 1, /^<stdin>:7:23: error: .*\[undeclared\]\n {4}7 \| {5}add.s32 %r1, %r2, %r9;\n {6}\| {23}\^{3}\n$/],
  ["check", BAD.replaceAll("\n", "\r\n"), 1, /^<stdin>:7:23: .*\n.*%r9;\n/],
  ["check", BAD.replaceAll("\n", "\r"), 1, /^<stdin>:7:23: /],
  ["check", Buffer.from(`\ufeff${BAD}`, "utf16le"), 1, /^<stdin>:7:23: /],
  ["check", `${GOOD}\0`, 0, /warning/],
  ["check --strict", `${GOOD}\0`, 1, /warning/],
  ["check --target sm_75", GOOD, 1, /needs-target/],
  ["check --ptx-version 6.5", GOOD, 1, /needs-version/],
  ["check --target sm_1", GOOD, 2, /not a known target/],
  ["check --ptx-version eight", GOOD, 2, /must be like/],
  ["check", "add.s32 %r1, %r2, 1;", 1, /missing-header/],
  ["check --fragment", "add.s32 %r1, %r2, 1", 0, /^$/],
  ["check", '// %0: "=l"(wide)\nadd.s32 %0, 1, 1;', 1, /^[^\n]*wide[^\n]*\n.*\n.*\n$/],
  ["check", "__global__ void k() {\n  int i = threadIdx.x;\n}", 1, /^.*CUDA C\+\+.*\n.*\n.*\n$/],
  ["check", "\x7fELF\0\0\0\0", 2, /cubin/],
  ["check missing.ptx -", BAD, 2, /undeclared.*missing.ptx: no such file/s],
  ["check .", "", 2, /folder/],
  ["check /dev/zero", "", 2, /limit of 100 MB/],
  ["check --json", GOOD, 0, /^\[\]\n$/],
  ["check --jsno", GOOD, 2, /Did you mean --json/],
  ["fmt", UNTIDY, 0, GOOD],
  ["fmt", `\ufeff${UNTIDY.replaceAll("\n", "\r\n")}`, 0, GOOD],
  ["fmt --compact", UNTIDY, 0, /\nredux.sync.add.u32 %r1,%r2,1;\n/],
  ["fmt", BROKEN, 1, /%r1,, %r2;.*<stdin>:7:17: syntax error/s],
  ["fmt --check", GOOD, 0, /^$/],
  ["fmt --check", GOOD.replaceAll("\n", "\r\n"), 0, /^$/],
  ["fmt --check", UNTIDY, 1, "<stdin>\n"],
  ["fmt --write", UNTIDY, 2, /needs files/],
  ["fmt --write --check a", "", 2, /cannot be used with/],
  ["ast", "ret;", 0, /^module <stdin>\n {2}instruction ret;\n {4}family: ret\n/],
  ["ast", GOOD, 0, /\n {8}type: u32\n {8}result: name %r1\n/],
  ["--help | true", "", 0, /^$/],
  ["check missing 2>&1 | true", "", 2, /^$/],
  ["ast", BROKEN, 1, /unparsed/],
  ["link --base example.org", GOOD, 2, /starts with https/],
  ["--port 70000", "", 2, /0 to 65535/],
  ["--no-open missing.ptx", "", 2, /missing.ptx: no such file/],
  ["--help", "", 0, /Usage/],
])("%s, case %#", (args, input, status, output) => {
  const result = shell(`ptx ${args}`, input);
  expect(result.stdout + result.stderr).toMatch(output);
  expect(result.status).toBe(status);
});

test("JSON output is the library's, with the file's name", () => {
  const text = kernel("ad.s32 %r1, %r2, 1;");
  fs.writeFileSync(at("a.ptx"), text);
  const json = (args) => JSON.parse(shell(`ptx ${args}`, text).stdout);
  const files = ["a.ptx", "<stdin>"];
  expect(json("check --json a.ptx missing -")).toEqual(files.map((file) => ({ file, ...check(parse(text))[0] })));
  expect(json("ast --json")).toEqual(toJSON(parse(text)));
  expect(json("ast --json a.ptx missing -")).toEqual(files.map((file) => ({ file, tree: toJSON(parse(text)) })));
});

test.each([
  ["diff old.ptx -", UNTIDY.replace("%r2", "%r0"), 0, /^$/],
  ["diff old.ptx -", GOOD.replace("1;", "3;"), 1, /^@@ changed in k\n- +7 .* 1;\n\+ +7 .* 3;\n$/],
  ["diff --json - old.ptx", kernel(""), 1, /^\[\{"kind":"added","function":"k",.*\]\n$/],
  ["diff old.ptx missing.ptx", "", 2, /no such file/],
  ["diff - -", GOOD, 2, /Only one side/],
])("%s (%#)", (args, input, status, output) => {
  fs.writeFileSync(at("old.ptx"), GOOD);
  const result = shell(`ptx ${args} 2>&1`, input);
  expect(result).toMatchObject({ status, stdout: expect.stringMatching(output) });
});

test("a link holds the text", () => {
  const { stdout } = shell("ptx link --base 'https://example.org/p/#old'", GOOD);
  expect(stdout).toMatch(/^https:\/\/example.org\/p\/#v1\.[\w-]+\n$/);
  expect(decodeLink(stdout).value).toEqual({ text: GOOD });
});

test.each([
  ["", false],
  ["FORCE_COLOR=1", true],
  ["FORCE_COLOR=1 NO_COLOR=1", false],
])("colour with %j", (env, isColoured) => {
  expect(shell(`${env} ptx check`, BAD).stdout.includes("\x1b[")).toBe(isColoured);
});

test.each(["check", "check --json", "ast", "ast --json"])("%s passes on no control characters", (args) => {
  const { stdout, stderr } = shell(`ptx ${args}`, kernel('add.s32 "\x1b[2J\x9b\x07"; // \x1b]0;title\x07'));
  expect(stdout).toContain("[2J");
  expect([...(stdout + stderr)].filter((character) => "\x1b\x9b\x07".includes(character))).toEqual([]);
});

test("only the first hundred faults are detailed, and briefly on a long line", () => {
  const text = kernel("add.s32 %r1, %r2, 1.5; ".repeat(1000));
  const lines = shell("ptx check", text).stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(1200);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(200);
  expect(JSON.parse(shell("ptx check --json", text).stdout).filter(({ fixes }) => fixes)).toHaveLength(100);
});

test.each([
  ["check", 1],
  ["fmt", 0],
  ["ast", 0],
  ["ast --json", 0],
])("%s survives a closed pipe", (args, status) => {
  const result = shell(`ptx ${args} | head -c 1`, kernel("add.s32 %r1, %r2, 1.5;\n".repeat(20_000)));
  expect(result).toMatchObject({ status, stderr: "" });
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["a byte-order mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["CRLF", (text) => Buffer.from(`${text}/* a\n b */\n`.replaceAll("\n", "\r\n"))],
  ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("fmt --write keeps %s", (_name, save) => {
  fs.writeFileSync(at("saved.ptx"), save(UNTIDY));
  expect(shell("ptx fmt --write saved.ptx").status).toBe(0);
  expect(fs.readFileSync(at("saved.ptx"))).toEqual(save(GOOD));
});

test("fmt --write follows a link, keeps the mode, and puts a new file in place", () => {
  fs.writeFileSync(at("real.ptx"), UNTIDY);
  const { stdout } = shell("chmod 662 real.ptx; ln -s real.ptx l.ptx; { ptx fmt --write l.ptx; cat; } < real.ptx");
  expect(stdout).toBe(UNTIDY);
  expect(fs.readFileSync(at("real.ptx"), "utf8")).toBe(GOOD);
  expect(fs.statSync(at("real.ptx")).mode & 0o777).toBe(0o662);
  expect(fs.readlinkSync(at("l.ptx"))).toBe("real.ptx");
});

test.each([
  [Buffer.from(BROKEN), 1, /:7:17: syntax error.*left as it is/],
  [Buffer.from(UNTIDY, "latin1"), 2, /:7: Some bytes do not decode.*left as it is/],
])("fmt --write leaves a faulty file alone, case %#", (bytes, status, why) => {
  fs.writeFileSync(at("faulty.ptx"), bytes);
  expect(shell("ptx fmt --write faulty.ptx")).toMatchObject({ status, stderr: expect.stringMatching(why) });
  expect(fs.readFileSync(at("faulty.ptx"))).toEqual(bytes);
});
