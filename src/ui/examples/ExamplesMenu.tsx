import { ChevronDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Button } from "../components/Button.tsx";
import { Menu } from "../components/Menu.tsx";
import { EXAMPLES, openExample, targetOf } from "./examples.ts";
import "./examples.css";

export function ExamplesMenu() {
  const trigger = (
    <Button>
      Examples <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {EXAMPLES.map((example) => (
        <DropdownMenu.Item key={example.file} className="example" onSelect={() => openExample(example)}>
          <span className="spacer">
            <b>{example.title}</b> <small className="muted">{example.about}</small>
          </span>
          <code className="muted">{targetOf(example)}</code>
        </DropdownMenu.Item>
      ))}
    </Menu>
  );
}
