import { Maximize2, X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { Pictures } from "../../core/service/index.ts";
import { IconButton } from "../components/Button.tsx";
import { Code } from "../highlight/Code.tsx";
import { Gallery } from "./Gallery.tsx";
import "./layouts.css";

export default function LayoutSection(layouts: Pictures) {
  const { mnemonic } = layouts;
  return (
    <Dialog.Root>
      <Gallery key={mnemonic} {...layouts} heading={<h3>Layouts</h3>}>
        <Dialog.Trigger asChild>
          <IconButton icon={Maximize2} label="Enlarge the layouts" />
        </Dialog.Trigger>
      </Gallery>
      <Dialog.Portal>
        <Dialog.Overlay className="layouts-overlay" />
        <Dialog.Content className="layouts-dialog" aria-describedby={undefined}>
          <Gallery
            key={mnemonic}
            {...layouts}
            maxScale={1.6}
            heading={
              <Dialog.Title>
                <Code text={mnemonic} place="start" />
              </Dialog.Title>
            }
          >
            <Dialog.Close asChild>
              <IconButton icon={X} label="Close" />
            </Dialog.Close>
          </Gallery>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
