export const MOVEMENT = [] as const;
