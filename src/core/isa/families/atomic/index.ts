export const ATOMIC = [] as const;
