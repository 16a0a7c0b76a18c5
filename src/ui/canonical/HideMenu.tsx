import { Check, Eye, EyeOff } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { IconButton } from "../components/Button.tsx";
import { Menu } from "../components/Menu.tsx";
import { usePlayground } from "../store.ts";
import { hidesAny, OMISSIONS, readOmissions } from "./omissions.ts";

export function HideMenu() {
  const omit = usePlayground((state) => state.omit);
  const isHiding = hidesAny(omit);
  const trigger = (
    <IconButton
      icon={isHiding ? EyeOff : Eye}
      label={isHiding ? "Hide: some lines are hidden" : "Hide"}
      style={isHiding ? { color: "var(--accent)", background: "var(--selected)" } : undefined}
    />
  );
  return (
    <Menu trigger={trigger}>
      {OMISSIONS.map(({ id, title }) => (
        <DropdownMenu.CheckboxItem
          key={id}
          checked={omit[id] ?? false}
          onCheckedChange={(checked) => usePlayground.setState({ omit: readOmissions({ ...omit, [id]: checked }) })}
          // People often want all three, so the menu stays open.
          onSelect={(event) => event.preventDefault()}
        >
          <Check visibility={omit[id] ? "visible" : "hidden"} /> Hide {title}
        </DropdownMenu.CheckboxItem>
      ))}
    </Menu>
  );
}
