export const CONTROL = [] as const;
