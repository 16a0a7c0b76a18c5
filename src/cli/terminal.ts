const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };
export type Colour = keyof typeof CODES;

let hasColour: boolean | undefined;

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : process.stdout.isTTY === true && TERM !== "dumb";
}

/** For standard output. */
export function paint(colour: Colour, text: string): string {
  hasColour ??= wantsColour();
  return hasColour ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it is there to find
const CONTROLS = /[\0-\x08\n-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** One line of a user's text, unable to steer the terminal. Every character keeps its column. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) =>
    control < " " ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : "\ufffd",
  );
}

/** JSON escapes only the first 32 controls by itself. */
export function printableJson(json: string): string {
  return json.replace(CONTROLS, (control) =>
    control < " " ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export const toPrintableJson = (value: unknown): string => printableJson(JSON.stringify(value));
