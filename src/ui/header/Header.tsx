import { ExamplesMenu } from "../examples/ExamplesMenu.tsx";
import { OpenButton } from "../import/OpenButton.tsx";
import { RecentMenu } from "../recent/RecentMenu.tsx";
import { ReferenceButton } from "../reference/ReferenceButton.tsx";
import { ShareButton } from "../share/ShareButton.tsx";
import { ThemeMenu } from "../theme/ThemeMenu.tsx";
import "./header.css";

export function Header() {
  return (
    <header className="header">
      <img src="./icon.svg" alt="" width={20} height={20} />
      <h1>
        PTX <span className="muted">Playground</span>
      </h1>
      <ExamplesMenu />
      <OpenButton />
      <RecentMenu />
      <span className="spacer" />
      <ReferenceButton />
      <ThemeMenu />
      <ShareButton />
    </header>
  );
}
