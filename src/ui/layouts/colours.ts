import { useSyncExternalStore } from "react";
import { WARP_THREADS } from "./focus.ts";

const root = document.documentElement;

function onThemeChange(notify: () => void) {
  const observer = new MutationObserver(notify);
  observer.observe(root, { attributeFilter: ["data-theme"] });
  return () => observer.disconnect();
}

export const useIsDark = () => useSyncExternalStore(onThemeChange, () => root.dataset.theme === "dark");

export const token = (name: string) => getComputedStyle(root).getPropertyValue(`--${name}`);

/** Each four threads share a hue, and differ in shade. The page's text colour reads on all of them. */
export function threadColour(thread: number, threads: number, isDark: boolean, isLit = false): string {
  const hue = 20 + ((thread >> 2) * 4 * 360) / threads;
  // A warpgroup's hues lie too close to tell one row from the next.
  const shade = (thread % 4) + (threads > WARP_THREADS ? 0.25 - 0.5 * ((thread >> 2) % 2) : 0);
  if (isLit) return isDark ? `oklch(0.47 0.14 ${hue})` : `oklch(0.78 0.16 ${hue})`;
  return isDark
    ? `oklch(${0.3 + 0.045 * shade} ${0.045 + 0.014 * shade} ${hue})`
    : `oklch(${0.945 - 0.04 * shade} ${0.03 + 0.022 * shade} ${hue})`;
}
