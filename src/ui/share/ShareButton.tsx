import { ChevronDown, Link } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { useState } from "react";
import { Button } from "../components/Button.tsx";
import { ShareChoices } from "./ShareChoices.tsx";
import { share } from "./share.ts";
import "./share.css";

export function ShareButton() {
  const [isOpen, setOpen] = useState(false);
  const offerSmaller = () => setOpen(true);
  return (
    <div className="share">
      <Button primary title="Copy a link to this text, selection and view" onClick={() => share("whole", offerSmaller)}>
        <Link className="wide-only" /> Share
      </Button>
      <DropdownMenu.Root modal={false} open={isOpen} onOpenChange={setOpen}>
        <DropdownMenu.Trigger asChild>
          <Button primary aria-label="More ways to send" title="Shorter links, Markdown and download">
            <ChevronDown />
          </Button>
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
          <ShareChoices onShare={(part) => share(part, offerSmaller)} />
        </DropdownMenu.Content>
      </DropdownMenu.Root>
    </div>
  );
}
