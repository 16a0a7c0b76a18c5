export const LOGIC = [] as const;
