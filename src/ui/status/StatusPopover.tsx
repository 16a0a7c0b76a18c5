import { Popover } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

interface Props {
  title: string;
  trigger: ReactElement;
  children: ReactNode;
}

export function StatusPopover({ title, trigger, children }: Props) {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="status-popover"
          aria-label={title}
          side="top"
          align="start"
          sideOffset={6}
          collisionPadding={8}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
