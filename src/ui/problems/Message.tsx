import { createElement, Fragment } from "react";
import { Demangled } from "../demangle/Demangled.tsx";

/** Splits prose into text and code by turns. */
export const CODE_SPAN = /`([^`]+)`/;

/** Prose in which backquotes mark code. */
export function Message({ text }: { text: string }) {
  const parts = text
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 ? createElement("code", null, <Demangled text={part} />) : part));
  return createElement(Fragment, null, ...parts);
}
