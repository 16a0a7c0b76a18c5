import { FolderOpen } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "../components/Button.tsx";
import { openFile } from "./files.ts";

export function OpenButton() {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.key.toLowerCase() !== "o" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey)
        return;
      event.preventDefault();
      input.current?.click();
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, []);
  return (
    <>
      <Button
        aria-label="Open"
        aria-keyshortcuts="Control+O Meta+O"
        title="Open a file (Ctrl+O), or drop one anywhere"
        onClick={() => input.current?.click()}
      >
        <FolderOpen /> <span className="wide-only">Open</span>
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) openFile(target.files[0]);
          // The same file may be opened again after it is rebuilt.
          target.value = "";
        }}
      />
    </>
  );
}
