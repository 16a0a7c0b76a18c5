import { Toolbar } from "radix-ui";
import { type Bits, slice } from "../../core/explain/decoders/bits.ts";
import type { Field } from "../../core/explain/decoders/fields.ts";
import { hue } from "./palette.ts";

interface Props {
  fields: Field[];
  bits: Bits;
  onTry(value: bigint): void;
}

/** The bits from the highest down, grouped by field. Each is a switch, and all of them are one tab stop. */
export function BitFields({ fields, bits, onTry }: Props) {
  const names = fields.filter(({ name }) => name !== "reserved" && name !== "padding").map(({ name }) => name);
  return (
    <Toolbar.Root className="bit-fields" aria-label="Bits">
      {fields.map((field) => (
        <BitField key={field.low} field={field} colour={names.indexOf(field.name)} bits={bits} onTry={onTry} />
      ))}
    </Toolbar.Root>
  );
}

function BitField({ field, colour, bits, onTry }: Omit<Props, "fields"> & { field: Field; colour: number }) {
  const { name, low, width, state, about } = field;
  const high = low + width - 1;
  const isQuiet = state === "reserved";
  const meaning = field.meaning ?? "?";
  return (
    <fieldset
      className="bit-field"
      data-state={state}
      style={state === "valid" ? hue(colour) : undefined}
      aria-label={isQuiet ? name : `${name}: ${field.meaning ?? "not known"}`}
      title={about ?? (isQuiet ? name : undefined)}
    >
      <span className="bit-range" aria-hidden>
        <span>{high}</span>
        {width > 2 && <span>{low}</span>}
      </span>
      <span className="bit-cells">
        {Array.from({ length: width }, (_, index) => high - index).map((position) => {
          const { value, known } = slice(bits, position, 1);
          return (
            <Toolbar.Button
              key={position}
              aria-label={`bit ${position}`}
              aria-pressed={known ? value === 1n : "mixed"}
              onClick={() => onTry(bits.value ^ (1n << BigInt(position)))}
            >
              {known ? String(value) : "?"}
            </Toolbar.Button>
          );
        })}
      </span>
      {!isQuiet && (
        <>
          <span className="bit-name">{name}</span>
          <span className="bit-meaning">{meaning}</span>
        </>
      )}
    </fieldset>
  );
}
