import "./storage/early.ts";
import "./styles/base.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { applyEditorTheme } from "./editor/editorTheme.ts";
import { registerLanguageFeatures } from "./language/register.ts";
import { cycleFocus } from "./layout/cycleFocus.ts";
import { workOffline } from "./offline/offline.ts";
import { connect } from "./service/connection.ts";
import { watch } from "./service/query.ts";
import { openLink } from "./share/address.ts";
import { source } from "./source/document.ts";
import { openFirstText } from "./storage/start.ts";
import { usePlayground } from "./store.ts";
import { followTheme } from "./theme/theme.ts";

connect(() => source.model.getValue());
registerLanguageFeatures();
followTheme(applyEditorTheme);
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
addEventListener("keydown", cycleFocus);
addEventListener("hashchange", () => openLink(location.href));

openFirstText().then(() => {
  workOffline();
  watch(
    [],
    (service) => service.summary(),
    (summary) => usePlayground.setState({ summary }),
  );
});
