import { BookOpen } from "lucide-react";
import { lazy, Suspense } from "react";
import { Button } from "../components/Button.tsx";
import { openReference, useReference } from "./state.ts";

const Reference = lazy(() => import("./Reference.tsx"));

export function ReferenceButton() {
  const isOpen = useReference((state) => state.isOpen);
  return (
    <>
      <Button
        aria-label="Reference"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        title="Every instruction, directive and special register (Ctrl+K)"
        onClick={openReference}
      >
        <BookOpen /> <span className="wide-only">Reference</span>
      </Button>
      <Suspense>{isOpen && <Reference />}</Suspense>
    </>
  );
}
