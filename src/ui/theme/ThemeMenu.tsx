import { Check, Monitor, Moon, Sun, SunMoon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Button } from "../components/Button.tsx";
import { Menu } from "../components/Menu.tsx";
import { useTheme } from "./theme.ts";

const CHOICES = [
  { choice: "system", title: "System", Icon: Monitor },
  { choice: "light", title: "Light", Icon: Sun },
  { choice: "dark", title: "Dark", Icon: Moon },
] as const;

export function ThemeMenu() {
  const chosen = useTheme((state) => state.choice);
  const trigger = (
    <Button aria-label="Theme">
      <SunMoon /> <span className="wide-only">Theme</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <DropdownMenu.RadioGroup value={chosen}>
        {CHOICES.map(({ choice, title, Icon }) => (
          <DropdownMenu.RadioItem key={choice} value={choice} onSelect={() => useTheme.setState({ choice })}>
            <Icon /> <span className="spacer">{title}</span> {choice === chosen && <Check />}
          </DropdownMenu.RadioItem>
        ))}
      </DropdownMenu.RadioGroup>
    </Menu>
  );
}
