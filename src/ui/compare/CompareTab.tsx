import { ClipboardPaste, Copy, FolderOpen } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import { Button, IconButton } from "../components/Button.tsx";
import { dropTargets } from "../import/files.ts";
import { source } from "../source/document.ts";
import { Comparison } from "./Comparison.tsx";
import { takeClipboard, takeFile, takeText } from "./intake.ts";
import { useCompared } from "./state.ts";
import "./compare.css";

export default function CompareTab() {
  const { compared } = useCompared();
  const host = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    dropTargets.set(element, { title: "Drop the file to compare with it", take: takeFile });
    // Right after a click on the tab's name, the focus is still there.
    const onPaste = ({ clipboardData }: ClipboardEvent) => {
      if (!clipboardData || !element.closest("[data-area]")?.contains(document.activeElement)) return;
      if (clipboardData.files.length > 0) takeFile(clipboardData.files[0]);
      else takeText(clipboardData.getData("text/plain"));
    };
    addEventListener("paste", onPaste);
    return () => {
      dropTargets.delete(element);
      removeEventListener("paste", onPaste);
    };
  }, []);

  const ways = [
    { icon: ClipboardPaste, title: "Paste a second text", run: takeClipboard },
    { icon: FolderOpen, title: "Choose a second file", run: () => input.current?.click() },
    { icon: Copy, title: "Use a copy of the source", run: () => takeText(source.model.getValue()) },
  ].map(({ icon: Icon, title, run }) => {
    // The button may go, and must not take the focus with it.
    const onClick = () => {
      host.current?.focus();
      run();
    };
    return compared ? (
      <IconButton key={title} icon={Icon} label={title} onClick={onClick} />
    ) : (
      <Button key={title} onClick={onClick}>
        <Icon /> {title}
      </Button>
    );
  });

  return (
    <div className="compare" ref={host} tabIndex={-1}>
      {compared ? (
        <Comparison compared={compared}>{ways}</Comparison>
      ) : (
        <div className="empty compare-start">
          <p>
            <b>Paste or drop a second module, or a unified diff.</b>
            Layout, comments, debug data and the numbering of registers and labels are no difference.
          </p>
          <div>{ways}</div>
        </div>
      )}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) takeFile(target.files[0]);
          target.value = "";
        }}
      />
    </div>
  );
}
