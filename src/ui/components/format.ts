export const formatNumber = new Intl.NumberFormat("en").format;

export const counted = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
