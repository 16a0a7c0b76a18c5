import { useEffect } from "react";
import { create } from "zustand";
import { type Demangler, demangleText, MANGLED_NAME, type ReadableName } from "./names.ts";

const unchanged: Demangler = (name) => name;
const useDemangler = create(() => ({ demangler: unchanged }));
let loading: Promise<Demangler> | undefined;

/** The library is half a megabyte, so the first mangled name fetches it. Without it, names stay as they are written. */
export function loadDemangler(): Promise<Demangler> {
  loading ??= import("gecko-profiler-demangle").then(
    ({ demangle_any: demangler }) => {
      useDemangler.setState({ demangler });
      return demangler;
    },
    () => unchanged,
  );
  return loading;
}

/** The text with each C++ name in it demangled. */
export async function demangle(text: string, length?: keyof ReadableName): Promise<string> {
  return MANGLED_NAME.test(text) ? demangleText(text, await loadDemangler(), length) : text;
}

/** `demangle` for a component, which gets the text as it is until the library has loaded. */
export function useDemangled(text: string, length?: keyof ReadableName): string {
  const isNeeded = MANGLED_NAME.test(text);
  const demangler = useDemangler((state) => (isNeeded ? state.demangler : unchanged));
  useEffect(() => {
    if (isNeeded) loadDemangler();
  }, [isNeeded]);
  return demangleText(text, demangler, length);
}
