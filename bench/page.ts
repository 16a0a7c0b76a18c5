import { compilerOutput, type Input } from "./inputs.ts";
import { formatTime, printTable, ptxasFrontEnd } from "./measure.ts";
import { type Site, startSite } from "./page/site.ts";
import * as steps from "./page/steps.ts";
import { Visit } from "./page/Visit.ts";

const LOADS = 5;
const PASTES = 3;

const time = (ms: number | undefined): string => (ms === undefined ? "-" : formatTime(ms));
const against = (ms: number, base: number | undefined): string =>
  time(ms) + (base ? ` (${(ms / base).toFixed(1)}x)` : "");

function load({ browser, url, bareUrl }: Site, isBare = false): Promise<[Visit, number[]]> {
  if (isBare) return Visit.open(browser, bareUrl, [steps.FIRST_TEXT]);
  return Visit.open(browser, url, [steps.FIRST_TEXT], steps.allPanes("."));
}

async function benchLoad(site: Site): Promise<void> {
  const [bare, editable, whole]: number[][] = [[], [], []];
  for (let run = 0; run < 2 * LOADS; run++) {
    const isBare = run % 2 === 0;
    const [visit, times] = await load(site, isBare);
    await visit.close();
    (isBare ? bare : editable).push(times[0]);
    if (!isBare) whole.push(times[1]);
  }
  const best = Math.min(...bare);
  printTable(
    ["Page", "bare Monaco", "editable", "all panes"],
    [["first load", time(best), against(Math.min(...editable), best), against(Math.min(...whole), best)]],
  );
}

async function onBarePage(site: Site, marked: steps.Marked): Promise<{ paste: number; paint: number }> {
  const [visit] = await load(site, true);
  const paste = await steps.paste(visit, marked, true);
  await steps.goToProbe(visit, marked);
  const { paint } = await steps.type(visit, true);
  await visit.close();
  return { paste, paint };
}

/** A row of the table on editing, and one of the table on features. */
async function benchInput(site: Site, { name, text }: Input): Promise<[string[], string[]]> {
  const marked = steps.mark(text);
  const reference = ptxasFrontEnd(marked.text);
  const bare = await onBarePage(site, marked);
  const pastes = [];
  let visit: Visit | undefined;
  do {
    await visit?.close();
    [visit] = await load(site);
    pastes.push(await steps.paste(visit, marked));
  } while (pastes.length < PASTES);
  await steps.goToProbe(visit, marked);
  const { paint, current } = await steps.type(visit);
  const editing = [time(reference), against(Math.min(...pastes), reference), time(bare.paste)];
  editing.push(against(paint, bare.paint), time(bare.paint), time(current));

  const features = [await steps.hover(visit), await steps.complete(visit)];
  const shared = await steps.share(visit);
  features.push(await steps.kernels(visit), await steps.controlFlow(visit), await steps.compare(visit, marked));
  await visit.page.getByRole("tab", { name: "Instruction" }).click();
  features.push(await steps.search(visit), await steps.exportJson(visit), shared.time);
  await visit.close();
  const [opened, [opening] = []] = shared.link ? await Visit.open(site.browser, shared.link, steps.PROBE_SHOWN) : [];
  await opened?.close();
  return [
    [name, `${(text.length / 1e6).toFixed(2)} MB`, ...editing],
    [name, ...[...features, opening].map(time)],
  ];
}

async function benchInputs(site: Site, inputs: readonly Input[]): Promise<void> {
  const rows = [];
  for (const input of inputs) {
    try {
      rows.push(await benchInput(site, input));
    } catch (error) {
      console.error(`${input.name}: ${error}`);
      process.exitCode = 1;
      for (const context of site.browser.contexts()) await context.close();
    }
  }
  printTable(
    ["Page", "Size", "ptxas", "paste", "bare paste", "key to paint", "bare key to paint", "key to all panes"],
    rows.map(([editing]) => editing),
  );
  printTable(
    [
      "Page",
      "hover",
      "completion",
      "Kernels",
      "Control flow",
      "Compare",
      "tree search",
      "JSON export",
      "share",
      "open link",
    ],
    rows.map(([, features]) => features),
  );
}

/** The same kernel is edited in the middle of ever larger modules. Each row is compared with the one above. */
async function benchGrowth(site: Site): Promise<void> {
  const rows = [];
  let last: { open: number; current: number; bytes: number } | undefined;
  for (const size of [0.1, 10, 100]) {
    const text = compilerOutput(size * 1e6);
    const marked = steps.mark(text, text.indexOf("saxpy", text.length / 2));
    const [visit] = await load(site);
    const open = await steps.openFile(visit, marked);
    await steps.goToProbe(visit, marked);
    const { paint, current } = await steps.type(visit);
    const bytes = await steps.memory(visit);
    await visit.close();
    const held = `${(bytes / 1e6).toFixed(0)} MB${last ? ` (${(bytes / last.bytes).toFixed(1)}x)` : ""}`;
    rows.push([`${size} MB`, against(open, last?.open), time(paint), against(current, last?.current), held]);
    last = { open, current, bytes };
  }
  printTable(["Page", "open file", "key to paint", "key to all panes", "memory"], rows);
}

/** Times the production build in Chromium. `isWanted` picks among the parts that bring their own inputs. */
export async function benchPage(inputs: readonly Input[], isWanted: (name: string) => boolean): Promise<void> {
  const site = await startSite();
  try {
    if (isWanted("first load")) await benchLoad(site);
    if (inputs.length > 0) await benchInputs(site, inputs);
    if (isWanted("growth")) await benchGrowth(site);
  } finally {
    await site.close();
  }
}
