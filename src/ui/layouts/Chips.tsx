import { Toolbar } from "radix-ui";
import type { Pointer, Target } from "./focus.ts";

export interface Chip {
  text: string;
  target: Target;
  isLit: boolean;
  colour?: string;
}

/** Threads or registers to point at: one tab stop, and arrow keys within. */
export function Chips({ label, chips, hover, pin }: Pointer & { label: string; chips: Chip[] }) {
  return (
    <Toolbar.Root className="layout-chips" aria-label={label} onPointerLeave={() => hover()} onBlur={() => hover()}>
      {chips.map(({ text, target, isLit, colour }) => (
        <Toolbar.Button
          key={JSON.stringify(target)}
          style={{ background: colour }}
          aria-current={isLit}
          onPointerEnter={({ pointerType }) => pointerType !== "touch" && hover(target)}
          onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && hover(target)}
          onClick={() => pin(target)}
        >
          {text}
        </Toolbar.Button>
      ))}
    </Toolbar.Root>
  );
}
