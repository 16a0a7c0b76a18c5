/** Below the tallest element that any browser lays out at any zoom. */
const MAX_HEIGHT = 4_000_000;

/**
 * Fits content of any height to a scrollbar. `height` is what the browser gets to scroll over,
 * and one pixel of that moves the content by `scale` pixels.
 */
export function scrollScale(contentHeight: number, viewHeight: number) {
  const height = Math.min(contentHeight, MAX_HEIGHT);
  const maxTop = Math.max(0, contentHeight - viewHeight);
  return { height, maxTop, scale: contentHeight > height ? maxTop / (height - viewHeight) : 1 };
}
