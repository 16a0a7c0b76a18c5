// What a user does on the page, each step with its time in milliseconds.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { firstInstruction } from "../../src/core/extract/first-instruction.ts";
import { scratch } from "../measure.ts";
import { CANONICAL, region, type Sight, SOURCE, STATUS, TREE, type Visit } from "./Visit.ts";

/** Valid anywhere. One more digit puts its operand out of range, so each keystroke changes the problem count. */
const PROBE = "bar.sync 0x01";
const EDGE = "// edge of the input";
const KEYSTROKES = 12;
const TYPING_PAUSE_MS = 120;

/** A text with the lines by which the steps know that a pane is current. */
export interface Marked {
  text: string;
  probeLine: number;
}

/** The probe goes before the first `ret` after `from`, or else the last, or else into a kernel of its own. */
export function mark(input: string, from = input.length / 2): Marked {
  const returns = [...input.matchAll(/^[ \t]*ret;/gm)];
  const at = (returns.find(({ index }) => index >= from) ?? returns.at(-1))?.index;
  if (at === undefined) return mark(`${input}\n.entry probed()\n{\n\tret;\n}\n`);
  // The page shows a new text at its first instruction, and bare Monaco at its end.
  const first = Math.min(firstInstruction(input), at);
  const before = `${input.slice(0, first)}${EDGE}\n${input.slice(first, at)}`;
  return { text: `${before}\t${PROBE};\n${input.slice(at)}\n${EDGE}`, probeLine: before.split("\n").length };
}

const inPanes = (sight: Omit<Sight, "selector">): Sight[] =>
  [SOURCE, TREE, CANONICAL].map((selector) => ({ selector, ...sight }));

export const FIRST_TEXT = { selector: SOURCE, has: "." };
export const allPanes = (has: string): Sight[] => [...inPanes({ has }), { selector: STATUS, has: "instruction" }];
export const PROBE_SHOWN = allPanes(PROBE);

/** All that shows a text with edges, in place of the one whose status this is. */
const replaced = (status: string): Sight[] => [...inPanes({ has: EDGE }), { selector: STATUS, lacks: status }];

export async function paste(visit: Visit, { text }: Marked, isBare = false): Promise<number> {
  await visit.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await visit.page.locator(`${region("Source")} .monaco-editor`).click();
  await visit.press("ControlOrMeta+a");
  await visit.pause(300);
  const sights = isBare ? [{ selector: SOURCE, has: EDGE }] : replaced(await visit.status());
  return (await visit.timeKeys("ControlOrMeta+v", sights))[0];
}

async function chooseFile(visit: Visit, within: string, text: string, sights: Sight[]): Promise<number> {
  const file = join(scratch, "chosen.ptx");
  writeFileSync(file, text);
  const choose = () => visit.page.locator(`${within} input[type=file]`).setInputFiles(file);
  return (await visit.time("change", choose, sights))[0];
}

export async function openFile(visit: Visit, { text }: Marked): Promise<number> {
  const time = await chooseFile(visit, "header", text, replaced(await visit.status()));
  await visit.page.locator(`${region("Source")} .monaco-editor`).click();
  return time;
}

/** Leaves the cursor after the probe's last digit. */
export async function goToProbe(visit: Visit, { probeLine }: Marked): Promise<void> {
  await visit.press("Control+g");
  await visit.page.locator(".quick-input-box input").fill(`:${probeLine}`);
  await visit.page
    .getByText(new RegExp(`line ${probeLine}`))
    .first()
    .waitFor();
  await visit.press("Enter", "End", "ArrowLeft");
  await visit.pause(1000);
}

const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1];

/** The median times until the source is painted, and until the tree, canonical text and problem count are too. */
export async function type(visit: Visit, isBare = false): Promise<{ paint: number; current: number }> {
  const runs = [];
  for (let i = 0; i < KEYSTROKES; i++) {
    const [key, has] = i % 2 === 0 ? ["9", `${PROBE}9;`] : ["Backspace", `${PROBE};`];
    const painted = [{ selector: SOURCE, has }];
    const current = isBare ? painted : [...inPanes({ has }), { selector: STATUS, lacks: await visit.status() }];
    runs.push(await visit.timeKeys(key, painted, current));
    await visit.pause(TYPING_PAUSE_MS);
  }
  return { paint: median(runs.map(([paint]) => paint)), current: median(runs.map(([, current]) => current)) };
}

/** Monaco waits 300 ms of this for the mouse to rest. */
export async function hover(visit: Visit): Promise<number> {
  const modifier = visit.page.locator(`${SOURCE} .view-line`, { hasText: "0x01;" }).getByText(".sync");
  const { x = 0, y = 0 } = (await modifier.boundingBox()) ?? {};
  const point = () => visit.page.mouse.move(x + 8, y + 8);
  const [time] = await visit.time("mousemove", point, [{ selector: ".monaco-hover:not(.hidden)", has: "bar" }]);
  await visit.page.mouse.move(0, 0);
  return time;
}

export async function complete(visit: Visit): Promise<number> {
  await visit.press("Home", "ArrowRight");
  const [time] = await visit.timeKeys("Control+Space", [{ selector: ".suggest-widget.visible", has: "bar" }]);
  await visit.press("Escape");
  return time;
}

/** The link too, unless the text is too long for one. */
export async function share(visit: Visit): Promise<{ time: number; link?: string }> {
  const click = () => visit.page.getByRole("button", { name: "Share", exact: true }).click();
  const [time] = await visit.time("click", click, [{ selector: ".notice", has: "characters" }]);
  await visit.press("Escape");
  return { time, link: visit.page.url().includes("#") ? visit.page.url() : undefined };
}

export async function search(visit: Visit): Promise<number> {
  const fill = () => visit.page.getByLabel("Search the tree").fill("result");
  return (await visit.time("input", fill, [{ selector: "output[aria-label=Matches]" }]))[0];
}

/** Until the download starts, which the page cannot see. */
export async function exportJson(visit: Visit): Promise<number> {
  await visit.page.getByRole("button", { name: "Export JSON" }).focus();
  const start = performance.now();
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.press("Enter")]);
  const time = performance.now() - start;
  await download.cancel();
  return time;
}

async function openTab(visit: Visit, name: string, selector: string): Promise<number> {
  const click = () => visit.page.getByRole("tab", { name }).click();
  return (await visit.time("mousedown", click, [{ selector: `${region(name)} ${selector}` }]))[0];
}

export const kernels = (visit: Visit): Promise<number> => openTab(visit, "Kernels", "[role=option]");
export const controlFlow = (visit: Visit): Promise<number> => openTab(visit, "Control flow", ".flow-block");

/** With a file that differs in the probe. */
export async function compare(visit: Visit, { text }: Marked): Promise<number> {
  await openTab(visit, "Compare", "input");
  const change = { selector: `${region("Compare")} [aria-label=Changes]`, has: "0x02" };
  return chooseFile(visit, region("Compare"), text.replace(PROBE, "bar.sync 0x02"), [change]);
}

/** In bytes, of the page and its workers. */
export function memory(visit: Visit): Promise<number> {
  return visit.page.evaluate("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)");
}
