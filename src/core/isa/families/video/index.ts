export const VIDEO = [] as const;
