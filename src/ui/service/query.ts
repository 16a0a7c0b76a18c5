import { useEffect, useRef, useState } from "react";
import { onChange, usePlayground } from "../store.ts";
import { call, type Request } from "./connection.ts";

export interface Query {
  /** Asks again, because an input that is not in the store has changed. */
  refresh(): void;
  stop(): void;
}

type StoreKeys = Parameters<typeof onChange>[0];

/**
 * The worker answers in order. `first` is for a reply that gives the page much to do meanwhile, and `last` for
 * a question that may take long and must not hold up the panes.
 */
const waiting = { first: [] as (() => void)[], usual: [] as (() => void)[], last: [] as (() => void)[] };
type Turn = keyof typeof waiting;

let editIsPainted = Promise.resolve();
/** A page that is out of sight paints nothing. */
const MAX_FRAME_MS = 50;

/** Lets a keystroke reach the screen before the panes' work begins. */
export function askAfterNextPaint(): void {
  editIsPainted = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, MAX_FRAME_MS);
  });
}

function askInTurn(turn: Turn, ask: () => void): void {
  waiting[turn].push(ask);
  // A keystroke changes the text and then the selection: wait for both.
  editIsPainted.then(() => {
    for (const next of Object.values(waiting).flatMap((queue) => queue.splice(0))) next();
  });
}

/** For a question of Monaco's that a change of the text brings on. */
export const afterThePanes = () => new Promise<void>((resolve) => askInTurn("last", resolve));

/**
 * Keeps an answer current while the text and the store's `keys` change. One request is under way at a time,
 * so fast typing builds no queue, and a reply about an earlier text is dropped.
 */
export function watch<T>(
  keys: StoreKeys,
  request: Request<T>,
  onReply: (reply: T) => void,
  turn: Turn = "usual",
): Query {
  let wanted = false;
  let busy = false;
  let stopped = false;

  async function run() {
    try {
      while (wanted && !stopped) {
        wanted = false;
        const { version } = usePlayground.getState();
        const reply = await call(request);
        if (!stopped && version === usePlayground.getState().version) onReply(reply);
      }
    } finally {
      busy = false;
    }
  }

  function refresh() {
    wanted = true;
    if (!busy) askInTurn(turn, run);
    busy = true;
  }

  const unsubscribe = onChange(["version", ...keys], refresh);
  refresh();
  return {
    refresh,
    stop() {
      stopped = true;
      unsubscribe();
    },
  };
}

/** `watch` for as long as a component is mounted. It asks again when `request` changes, so memoise that. */
export function useQuery<T>(keys: StoreKeys, request: Request<T>, turn?: Turn): T | undefined {
  const [reply, setReply] = useState<T>();
  const [watchedKeys] = useState(keys);
  const latest = useRef(request);
  const query = useRef<Query>(undefined);
  useEffect(() => {
    query.current = watch(watchedKeys, (service) => latest.current(service), setReply, turn);
    return query.current.stop;
  }, [watchedKeys, turn]);
  useEffect(() => {
    latest.current = request;
    query.current?.refresh();
  }, [request]);
  return reply;
}
