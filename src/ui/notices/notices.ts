import { create } from "zustand";

export interface Notice {
  /** A notice replaces the earlier one on its topic. */
  topic: string;
  message: string;
  /** An error stays until it is dismissed; other notices fade. */
  tone?: "error";
  /** For news that must not fade. */
  stays?: boolean;
  action?: { title: string; run(): void };
}

const LIFETIME_MS = 7000;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
  if (notice.tone === "error" || notice.stays) return;
  setTimeout(() => useNotices.getState().notices.includes(notice) && dismiss(notice.topic), LIFETIME_MS);
}

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }));
}
