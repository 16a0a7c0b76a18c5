import { ToggleGroup } from "radix-ui";
import "./controls.css";

interface Props<T> {
  label: string;
  value: T;
  options: readonly { id: T; title: string }[];
  onChange(value: T): void;
}

/** A choice of one among a few, all in view. */
export function Segmented<T extends string>({ label, value, options, onChange }: Props<T>) {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(id) => id && onChange(id as T)}
    >
      {options.map(({ id, title }) => (
        <ToggleGroup.Item key={id} value={id}>
          {title}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
