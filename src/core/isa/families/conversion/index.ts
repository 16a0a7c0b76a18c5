export const CONVERSION = [] as const;
