export const TCGEN05 = [] as const;
