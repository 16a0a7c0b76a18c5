export const ARITHMETIC = [] as const;
