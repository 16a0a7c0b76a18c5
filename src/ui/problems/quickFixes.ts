// The light bulb, Ctrl+. and the hover's "Quick Fix".
import { StandaloneServices } from "monaco-editor/editor/standalone/browser/standaloneServices";
import { IConfigurationService } from "monaco-editor/platform/configuration/common/configuration";
import type { Fix } from "../../core/service/index.ts";
import { SOURCE_MODELS } from "../editor/language.ts";
import { monaco } from "../editor/monaco.ts";
import { call } from "../service/connection.ts";
import { afterThePanes } from "../service/query.ts";
import { source } from "../source/document.ts";
import { usePlayground } from "../store.ts";
import { applyFix } from "./applyFix.ts";
import { CODE_SPAN } from "./Message.tsx";
import "./quickFixes.css";

const APPLY = "ptx.applyFix";

// The menu has one group, whose heading would be a row that a listbox may not hold. No editor option reaches this setting.
StandaloneServices.get(IConfigurationService).updateValue("editor.codeActionWidget.showHeaders", false);

monaco.editor.registerCommand(APPLY, (_, fix: Fix, version: number) => applyFix(fix, version));

monaco.languages.registerCodeActionProvider(
  SOURCE_MODELS,
  {
    async provideCodeActions(model, range) {
      await afterThePanes();
      if (model !== source.model) return undefined;
      const { version } = usePlayground.getState();
      const span = source.spanOf(range);
      const fixes = await call((service) => service.fixesNear(span));
      if (version !== usePlayground.getState().version) return undefined;
      const actions = fixes.map((fix, index) => {
        // The menu takes plain text.
        const title = fix.title.replace(new RegExp(CODE_SPAN, "g"), "‘$1’");
        const command = { id: APPLY, title, arguments: [fix, version] };
        return { title, kind: "quickfix", isPreferred: index === 0, command };
      });
      return { actions, dispose() {} };
    },
  },
  { providedCodeActionKinds: ["quickfix"] },
);
