import { History, Trash2 } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { useEffect, useState } from "react";
import { Button } from "../components/Button.tsx";
import { Menu } from "../components/Menu.tsx";
import { useDemangled } from "../demangle/demangler.ts";
import { formatAge, formatSize } from "./format.ts";
import { deleteRecent, listRecent, openRecent, type RecentText, reportRecentFailure } from "./recent.ts";
import "./recent.css";

export function RecentMenu() {
  const trigger = (
    <Button aria-label="Recent" title="Texts that were open before">
      <History /> <span className="wide-only">Recent</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <RecentList />
    </Menu>
  );
}

function RecentList() {
  const [texts, setTexts] = useState<RecentText[] | "failed">();
  useEffect(() => {
    listRecent().then(setTexts, () => setTexts("failed"));
  }, []);
  if (!texts) return null;
  if (texts === "failed") return <Note text="The browser's storage is not working, so nothing is kept." />;
  if (texts.length === 0)
    return <Note text="Nothing yet. When you open or paste another text, the one before it is kept here." />;

  const onDelete = (text: RecentText) => deleteRecent(text).then(listRecent).then(setTexts, reportRecentFailure);
  return (
    <>
      {texts.map((text) => (
        <Row key={text.id} text={text} onDelete={() => onDelete(text)} />
      ))}
      <Note text="Kept in this browser only." />
    </>
  );
}

function Note({ text }: { text: string }) {
  return (
    <DropdownMenu.Item disabled className="recent-note muted">
      {text}
    </DropdownMenu.Item>
  );
}

function Row({ text, onDelete }: { text: RecentText; onDelete(): void }) {
  const { name, length, usedAt, isInOtherTab } = text;
  const preview = useDemangled(text.preview, "brief");
  const title = name ?? (preview || "Blank text");
  const facts = [
    isInOtherTab ? "open in another tab" : formatAge(Date.now() - usedAt),
    formatSize(length),
    name && preview,
  ];
  function deleteAndStay(event: Event) {
    event.preventDefault();
    onDelete();
  }
  return (
    <div className="recent-row">
      <DropdownMenu.Item onSelect={() => openRecent(text).catch(reportRecentFailure)}>
        <b className="ellipsis">{title}</b>{" "}
        <small className="muted ellipsis">{facts.filter(Boolean).join(" · ")}</small>
      </DropdownMenu.Item>
      {!isInOtherTab && (
        <DropdownMenu.Item className="muted" aria-label={`Delete ${title}`} title="Delete" onSelect={deleteAndStay}>
          <Trash2 />
        </DropdownMenu.Item>
      )}
    </div>
  );
}
