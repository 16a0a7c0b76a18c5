import type { Omissions } from "../../core/service/index.ts";

export const OMISSIONS = [
  { id: "locations", title: ".loc lines" },
  { id: "debugSections", title: "debug sections and .file" },
  { id: "comments", title: "comments" },
] as const satisfies { id: keyof Omissions; title: string }[];

/** Keeps only the keys that are known and true, whatever a link holds. */
export function readOmissions(value: unknown): Omissions {
  const chosen = OMISSIONS.filter(({ id }) => (value as Omissions | null | undefined)?.[id] === true);
  return Object.fromEntries(chosen.map(({ id }) => [id, true]));
}

export const hidesAny = (omit: Omissions): boolean => Object.values(omit).includes(true);
