import { Toolbar } from "radix-ui";
import { memo } from "react";
import type { Pointer, Target } from "./focus.ts";

export interface Chip {
  text: string;
  target: Target;
  colour?: string;
}

type Actions = Omit<Pointer, "lit">;

/** Threads or registers to point at: one tab stop, and arrow keys within. */
export function Chips({
  label,
  chips,
  litText,
  hover,
  pin,
}: Actions & { label: string; chips: Chip[]; litText?: string }) {
  return (
    <Toolbar.Root className="layout-chips" aria-label={label} onPointerLeave={() => hover()} onBlur={() => hover()}>
      {chips.map((chip) => (
        <ChipButton key={JSON.stringify(chip.target)} {...chip} isLit={chip.text === litText} hover={hover} pin={pin} />
      ))}
    </Toolbar.Root>
  );
}

// A warpgroup has 256 of them, and a move of the mouse changes four.
const ChipButton = memo(function ChipButton({
  text,
  target,
  colour,
  isLit,
  hover,
  pin,
}: Chip & Actions & { isLit: boolean }) {
  return (
    <Toolbar.Button
      style={{ background: colour }}
      aria-current={isLit}
      onPointerEnter={({ pointerType }) => pointerType !== "touch" && hover(target)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && hover(target)}
      onClick={() => pin(target)}
    >
      {text}
    </Toolbar.Button>
  );
});
