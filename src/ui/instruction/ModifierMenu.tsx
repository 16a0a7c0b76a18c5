import { Check } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactElement, useRef, useState } from "react";
import type { ModifierChoice, Part } from "../../core/service/index.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";
import { ask } from "../service/connection.ts";
import { replaceSpan } from "../source/document.ts";
import { currentSelection, point, select, usePlayground } from "../store.ts";
import "./choices.css";

interface Offer {
  choices: ModifierChoice[];
  /** Of the text that the choices' edits apply to. */
  version: number;
}

/** The values that are legal in a part's slot. They are worked out when the menu opens. */
export function ModifierMenu({ part, trigger }: { part: Part; trigger: ReactElement }) {
  const [offer, setOffer] = useState<Offer>();
  const isCurrent = usePlayground(({ version }) => version === offer?.version);
  const home = useRef<HTMLElement | null>(null);

  async function onOpenChange(open: boolean) {
    if (!open) {
      // The mouse was on the menu, which goes without a word of its leaving.
      point();
      return setOffer(undefined);
    }
    const choices = await ask((service) => service.modifierChoices(currentSelection(), part.key));
    setOffer({ choices, version: usePlayground.getState().version });
  }

  function choose({ edit, text, form, isCurrent }: ModifierChoice) {
    if (isCurrent || !replaceSpan(edit, edit.text)) return;
    select({ start: edit.start, end: edit.start + edit.text.length });
    // This trigger is gone once its slot is filled, emptied or replaced by another form's.
    if (part.state === "written" && text && !form) return;
    home.current?.querySelector<HTMLElement>(".parts .opcode button")?.focus();
  }

  const direct = offer?.choices.filter(({ becomes }) => !becomes) ?? [];
  const indirect = offer?.choices.filter(({ becomes }) => becomes) ?? [];
  const items = (choices: ModifierChoice[]) =>
    choices.map((choice) => <ChoiceItem key={choice.text} choice={choice} onSelect={() => choose(choice)} />);
  return (
    <DropdownMenu.Root modal={false} open={isCurrent} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger
        asChild
        ref={(element) => {
          home.current = element?.closest(".anatomy") ?? home.current;
        }}
      >
        {trigger}
      </DropdownMenu.Trigger>
      {/* Inside the panel, an item that lay over the divider would lose its clicks to it. */}
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu choices" align="start" sideOffset={4} collisionPadding={8} tabIndex={0}>
          {part.about && (
            <DropdownMenu.Label className="heading">
              <Message text={part.about} />
            </DropdownMenu.Label>
          )}
          <DropdownMenu.RadioGroup value={direct.find((choice) => choice.isCurrent)?.text ?? "?"}>
            {items(direct)}
            {indirect.length > 0 && <DropdownMenu.Label className="heading">With other changes</DropdownMenu.Label>}
            {items(indirect)}
          </DropdownMenu.RadioGroup>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

const focusOncePlaced = (element: HTMLElement | null) => {
  requestAnimationFrame(() => element?.focus());
};

function ChoiceItem({ choice, onSelect }: { choice: ModifierChoice; onSelect(): void }) {
  const { text, meaning, becomes, form, needs, operands, isCurrent } = choice;
  const effects = [...(form ? [`${form} form`] : []), ...operands].join(" · ");
  return (
    <DropdownMenu.RadioItem
      value={text}
      textValue={text.slice(1) || "none"}
      onSelect={onSelect}
      ref={isCurrent ? focusOncePlaced : undefined}
    >
      <span>{isCurrent && <Check />}</span>
      {text ? <Code text={text} place="mnemonic" /> : <i className="muted">none</i>}
      <span>
        <Message text={meaning} /> {needs && <span className="needs">{needs}</span>}
        {becomes && <Code className="becomes" text={becomes} />}
      </span>
      <small className="muted">{effects}</small>
    </DropdownMenu.RadioItem>
  );
}
