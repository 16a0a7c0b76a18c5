import { FileDown } from "lucide-react";
import { useEffect, useState } from "react";
import { notify } from "../notices/notices.ts";
import { openFile } from "./files.ts";
import "./import.css";

const EVENTS = ["dragenter", "dragover", "dragleave", "drop"] as const;

/** Takes a file that is dropped anywhere on the page, before an editor or the browser does. */
export function DropZone() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent) {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(type !== "drop" && (type !== "dragleave" || relatedTarget !== null));
      const [file, another] = type === "drop" ? dataTransfer.files : [];
      if (file) openFile(file);
      if (another) notify({ topic: "drop", message: "The page holds one text, so it takes only the first file." });
    }
    const listening = new AbortController();
    for (const type of EVENTS) addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    isOver && (
      <div className="drop-zone">
        <p>
          <FileDown /> Drop the file to open it
        </p>
      </div>
    )
  );
}
