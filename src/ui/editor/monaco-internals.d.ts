// They ship without types. Only longTexts.ts imports them.
declare module "monaco-editor/editor/common/languages";
declare module "monaco-editor/editor/common/model/textModelTokens";
declare module "monaco-editor/editor/common/viewModel/monospaceLineBreaksComputer";
