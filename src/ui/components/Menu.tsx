import { DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import "./controls.css";

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8} tabIndex={0}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
