import { create } from "zustand";
import { persist } from "zustand/middleware";

export type ThemeChoice = "system" | "light" | "dark";

export const useTheme = create(persist(() => ({ choice: "system" as ThemeChoice }), { name: "ptx-playground-theme" }));

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Keeps the page's colours on the chosen theme, and calls `onApplied` after each change. */
export function followTheme(onApplied: (dark: boolean) => void): void {
  const apply = () => {
    const { choice } = useTheme.getState();
    const dark = choice === "system" ? systemIsDark.matches : choice === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    onApplied(dark);
  };
  useTheme.subscribe(apply);
  systemIsDark.addEventListener("change", apply);
  apply();
}
