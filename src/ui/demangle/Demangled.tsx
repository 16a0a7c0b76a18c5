import { createElement, Fragment } from "react";
import { useDemangled } from "./demangler.ts";
import { MANGLED_NAME, type ReadableName } from "./names.ts";

interface Props {
  text: string;
  length?: keyof ReadableName;
}

/** Any text, with its C++ names demangled. A name's tooltip gives it in full and as it is written. */
export function Demangled({ text, length = "brief" }: Props) {
  const parts = text.split(MANGLED_NAME);
  return createElement(
    Fragment,
    null,
    ...parts.map((part, index) => (index % 2 ? createElement(Name, { text: part, length }) : part)),
  );
}

function Name({ text, length }: Props) {
  const full = useDemangled(text);
  const shown = useDemangled(text, length);
  return full === text ? text : <span title={`${full}\n\n${text}`}>{shown}</span>;
}
