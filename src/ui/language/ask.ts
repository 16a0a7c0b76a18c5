import type { Language } from "../../core/service/index.ts";
import type { Model } from "../editor/PtxEditor.ts";
import { call } from "../service/connection.ts";
import { source } from "../source/document.ts";
import { usePlayground } from "../store.ts";

/** `Service` cannot keep a method generic. */
type Untyped = (...args: unknown[]) => Promise<unknown>;
type Reply<Feature extends keyof Language> = Promise<ReturnType<Language[Feature]> | undefined>;

/** The reply is about the text as it is now, whatever is typed meanwhile. */
export function askLanguage<Feature extends keyof Language>(feature: Feature, ...args: Parameters<Language[Feature]>) {
  return call((service) => (service.language as Untyped)(feature, ...args)) as Reply<Feature>;
}

/** Nothing for a model that is not the source, and nothing once the text has changed. */
export async function askAbout<Feature extends keyof Language>(
  model: Model,
  feature: Feature,
  ...args: Parameters<Language[Feature]>
): Reply<Feature> {
  if (model !== source.model) return undefined;
  const { version } = usePlayground.getState();
  const reply = await askLanguage(feature, ...args);
  return version === usePlayground.getState().version ? reply : undefined;
}
