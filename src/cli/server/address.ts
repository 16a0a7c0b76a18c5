import { InvalidArgumentError } from "commander";

export const HOST = "127.0.0.1";
/** Fixed, because the browser keeps saved texts by origin, and links name it. */
export const DEFAULT_PORT = 4789;

export const urlAt = (port: number): string => `http://${HOST}:${port}/`;

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

export function parseBase(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError("Give an address that starts with https:// or http://.");
  }
  return new URL(text).href.split("#", 1)[0];
}
