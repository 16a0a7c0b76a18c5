import { FileDown } from "lucide-react";
import { useEffect, useState } from "react";
import { notify } from "../notices/notices.ts";
import { type DropTarget, dropTargets, openFile } from "./files.ts";
import "./import.css";

const EVENTS = ["dragenter", "dragover", "dragleave", "drop"] as const;

const PAGE: DropTarget = { title: "Drop the file to open it", take: openFile };

function targetAt({ target }: DragEvent): [DropTarget, Element?] {
  const under = [...dropTargets.keys()].find((element) => element.contains(target as Node));
  return [(under && dropTargets.get(under)) ?? PAGE, under];
}

/** Takes a file that is dropped anywhere on the page, before an editor or the browser does. */
export function DropZone() {
  const [over, setOver] = useState<{ title: string; box?: DOMRect }>();
  useEffect(() => {
    function onDrag(event: DragEvent) {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      const [{ title, take }, element] = targetAt(event);
      const isOver = type !== "drop" && (type !== "dragleave" || relatedTarget !== null);
      setOver(isOver ? { title, box: element?.getBoundingClientRect() } : undefined);
      const [file, another] = type === "drop" ? dataTransfer.files : [];
      if (file) take(file);
      if (another) notify({ topic: "drop", message: "The page holds one text, so it takes only the first file." });
    }
    const listening = new AbortController();
    for (const type of EVENTS) addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    over && (
      <div className="drop-zone" style={over.box && { top: over.box.top, bottom: innerHeight - over.box.bottom }}>
        <p>
          <FileDown /> {over.title}
        </p>
      </div>
    )
  );
}
