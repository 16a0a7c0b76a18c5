// Helpers for the core's tests.
import { REGISTER_STEMS } from "./explain/sample-operands.ts";
import { check, type Diagnostic, instructions, parse, print } from "./index.ts";

export interface Header {
  version?: string;
  target?: string;
}

/** A module of these top-level items. */
export function moduleWith(items: string, { version = "9.2", target = "sm_100a" }: Header = {}): string {
  return `.version ${version}\n.target ${target}\n.address_size 64\n${items}\n`;
}

/** A kernel around the statements, which declares each stem of `REGISTER_STEMS` that they use. */
export function kernelWith(statements: string, header?: Header): string {
  const used = Object.entries(REGISTER_STEMS).filter(([, stem]) => new RegExp(`${stem}\\d`).test(statements));
  const registers = used.map(([type, stem]) => `.reg .${type} ${stem}<300>;`).join(" ");
  const variables = ".global .b8 in_global[64]; .shared .b8 in_shared[64]; .const .b8 in_const[64];";
  return moduleWith(`${variables}\n.entry kernel(.param .b8 in_param[64]) {\n${registers}\n${statements}\n}`, header);
}

const summarize = ({ severity, code }: Diagnostic): string => (severity === "error" ? code : `${severity}:${code}`);

/** "ok", or the codes of the diagnostics, as in "operand-type warning:undocumented". */
export function verdictOnModule(text: string): string {
  return check(parse(text)).map(summarize).join(" ") || "ok";
}

export function verdictOn(statements: string, header?: Header): string {
  return verdictOnModule(kernelWith(statements, header));
}

export function formatted(text: string): string {
  return print(parse(text)).trimEnd();
}

/** Such as "redux.sync float". */
export function formOf(statement: string): string {
  const [{ family, form }] = instructions(parse(statement));
  return `${family} ${form}`;
}
