import type { Bits } from "../../core/explain/decoders/bits.ts";
import { decodeFloats, type Packing } from "../../core/explain/decoders/floats.ts";
import { BitFields } from "./BitFields.tsx";

interface Props {
  packing: Packing;
  width: number;
  bits: Bits;
  onTry(value: bigint): void;
}

export function Floats({ packing, width, bits, onTry }: Props) {
  const elements = decodeFloats(packing, bits.value, width).map((element, index) => ({ ...element, index }));
  return (
    <div className="floats" data-packed={elements.length > 1}>
      {elements.toReversed().map(({ index, text, exact, remark, fields }) => (
        <div key={index} className="float">
          <BitFields fields={fields} bits={bits} onTry={onTry} />
          <div className="float-value">
            <div className="decoder-line">
              {elements.length > 1 && <span className="muted">element {index}</span>}
              <code className="decoder-answer">{text}</code>
              {remark && <span>{remark}</span>}
            </div>
            {exact && <div className="muted">exactly {exact}</div>}
          </div>
        </div>
      ))}
    </div>
  );
}
