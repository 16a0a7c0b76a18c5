// Monaco ships these two modules without types.
declare module "monaco-editor/platform/configuration/common/configuration" {
  export const IConfigurationService: { type: { updateValue(key: string, value: unknown): Promise<void> } };
}

declare module "monaco-editor/editor/standalone/browser/standaloneServices" {
  export const StandaloneServices: { get<Service>(id: { type: Service }): Service };
}
