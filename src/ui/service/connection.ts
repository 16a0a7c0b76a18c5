// The page's one line to the worker. It restarts a worker that dies and repeats what was left unanswered.
import { wrap } from "comlink";
import { create } from "zustand";
import type { DocumentService, Edit } from "../../core/service/index.ts";
import { LARGE_EDIT } from "../../core/service/types.ts";
import workerUrl from "../../worker/worker.ts?worker&url";
import { dismiss, notify } from "../notices/notices.ts";
import { startWorker } from "../offline/startWorker.ts";
import { onChange, usePlayground } from "../store.ts";

/** Like comlink's `Remote`, which would split a method's union of results into a union of promises. */
export type Service = {
  [Name in keyof DocumentService]: (
    ...args: Parameters<DocumentService[Name]>
  ) => Promise<ReturnType<DocumentService[Name]>>;
};
export type Request<T> = (service: Service) => Promise<T>;

/** A worker that owes a reply for this long counts as dead. */
const PATIENCE_MS = 60_000;
/** More deaths than this on one text, and the text is probably the cause. */
const MAX_RESTARTS = 3;
/** Longer work is shown in the status bar. */
const MOMENT_MS = 250;
/** A new worker starts cold, so one that is busy with a text that is gone gets this long to finish. */
const GRACE_MS = 1000;

let running: { worker: Worker; service: Service } | undefined;
let readText = () => "";
let secondText = "";
let restarts = 0;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let moment: ReturnType<typeof setTimeout> | undefined;
/** When the worker last replied, or was asked while it had nothing to do. */
let silentSince = 0;
/** With a short text, a silent worker is only loading. */
let hasLongText = false;
const unanswered = new Set<(service: Service) => void>();

export const useIsWorking = create(() => false);

/** Starts the worker. `text` gives the document to it, and to each successor. */
export function connect(text: () => string): void {
  readText = text;
  start();
}

function start(text = readText()): void {
  const name = `ptx-${Math.random()}`;
  const worker = startWorker(workerUrl, name);
  const onDeath = () => running?.worker === worker && restart();
  worker.addEventListener("error", onDeath);
  worker.addEventListener("message", ({ data }) => data === "locked" && navigator.locks.request(name, onDeath));

  const service = wrap<DocumentService>(worker) as Service;
  running = { worker, service };
  service.checkAs(usePlayground.getState().checkAs);
  open(service, text);
  service.compareWith(secondText);
  for (const send of unanswered) send(service);
  announceChange();
}

function open(service: Service, text: string): void {
  hasLongText = text.length > LARGE_EDIT;
  service.open(text);
}

function restart(): void {
  running?.worker.terminate();
  running = undefined;
  clearTimeout(watchdog);
  clearTimeout(moment);
  useIsWorking.setState(false);
  if (++restarts <= MAX_RESTARTS) {
    notify({ topic: "worker", message: "The parser stopped and was restarted. Your text is intact." });
    start();
  } else {
    const message = "The parser keeps stopping, so the other panes are out of date. Your text is intact.";
    notify({ topic: "worker", tone: "error", message, action: { title: "Try again", run: () => start() } });
  }
}

function announceChange(): void {
  usePlayground.setState(({ version }) => ({ version: version + 1 }));
}

onChange(["checkAs"], () => {
  running?.service.checkAs(usePlayground.getState().checkAs);
  announceChange();
});

/** Tells the worker of a whole new text, or of edits listed from the end of the text backwards, as Monaco lists them. */
export function sendChange(change: string | Edit[]): void {
  restarts = 0;
  const text = typeof change === "string" ? change : undefined;
  const isHeldUp = hasLongText && unanswered.size > 0 && performance.now() - silentSince > GRACE_MS;
  if (!running || (isHeldUp && text !== undefined)) {
    running?.worker.terminate();
    dismiss("worker");
    start(text);
    resetWatchdog();
    return;
  }
  if (typeof change === "string") open(running.service, change);
  else running.service.edit(change);
  announceChange();
}

/** Tells the worker, and each successor, what the source is compared with. */
export function sendSecondText(text: string): void {
  secondText = text;
  running?.service.compareWith(text);
  announceChange();
}

function resetWatchdog(): void {
  clearTimeout(watchdog);
  clearTimeout(moment);
  silentSince = performance.now();
  if (unanswered.size === 0) {
    useIsWorking.setState(false);
    return;
  }
  watchdog = setTimeout(restart, PATIENCE_MS);
  moment = setTimeout(() => useIsWorking.setState(true), MOMENT_MS);
}

/** The reply is about the text as it was when the request left, which may no longer be the text. */
export function call<T>(request: Request<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    async function send(service: Service) {
      if (unanswered.size === 1) resetWatchdog();
      try {
        resolve(await request(service));
      } catch (error) {
        notify({ topic: "fault", tone: "error", message: `Something went wrong; your text is intact. ${error}` });
        reject(error);
      }
      unanswered.delete(send);
      resetWatchdog();
    }
    unanswered.add(send);
    if (running) send(running.service);
  });
}

/** Asks until the reply is about the present text. */
export async function ask<T>(request: Request<T>): Promise<T> {
  for (;;) {
    const { version } = usePlayground.getState();
    const reply = await call(request);
    if (version === usePlayground.getState().version) return reply;
  }
}
