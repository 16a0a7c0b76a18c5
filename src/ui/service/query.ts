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
 * Keeps an answer current while the text and the store's `keys` change. One request is under way at a time,
 * so fast typing builds no queue, and a reply about an earlier text is dropped.
 * `isFirst` is for a reply that gives the page much to do, which it then does while the worker answers the others.
 */
export function watch<T>(keys: StoreKeys, request: Request<T>, onReply: (reply: T) => void, isFirst = false): Query {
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
    // A keystroke changes the text and then the selection: wait for both.
    if (!busy) queueMicrotask(isFirst ? run : () => queueMicrotask(run));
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
export function useQuery<T>(keys: StoreKeys, request: Request<T>): T | undefined {
  const [reply, setReply] = useState<T>();
  const [watchedKeys] = useState(keys);
  const latest = useRef(request);
  const query = useRef<Query>(undefined);
  useEffect(() => {
    query.current = watch(watchedKeys, (service) => latest.current(service), setReply);
    return query.current.stop;
  }, [watchedKeys]);
  useEffect(() => {
    latest.current = request;
    query.current?.refresh();
  }, [request]);
  return reply;
}
