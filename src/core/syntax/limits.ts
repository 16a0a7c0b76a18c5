/** In UTF-16 units, which for PTX is bytes. */
export const MAX_TEXT_LENGTH = 100 * 1024 * 1024;
export const MAX_NESTING = 500;

export class LimitError extends RangeError {
  override readonly name = "LimitError";
}

export function assertWithinTextLimit(length: number): void {
  if (length <= MAX_TEXT_LENGTH) return;
  throw new LimitError(`The text is ${Math.ceil(length / 1024 / 1024)} MB long; the limit is 100 MB.`);
}
