const AGES = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function formatAge(milliseconds: number): string {
  const [unit, length] = AGES.find(([, length]) => milliseconds >= length) ?? [];
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(milliseconds / length), unit);
}

export function formatSize(length: number): string {
  if (length < 2 ** 10) return `${length} B`;
  return length < 2 ** 20 ? `${Math.round(length / 2 ** 10)} KB` : `${(length / 2 ** 20).toFixed(1)} MB`;
}
