export const COMPARISON = [] as const;
