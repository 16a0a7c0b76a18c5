export const TEXTURE = [] as const;
