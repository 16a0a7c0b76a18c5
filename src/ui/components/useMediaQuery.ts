import { useSyncExternalStore } from "react";

export function useMediaQuery(query: MediaQueryList): boolean {
  const subscribe = (notify: () => void) => {
    query.addEventListener("change", notify);
    return () => query.removeEventListener("change", notify);
  };
  return useSyncExternalStore(subscribe, () => query.matches);
}
