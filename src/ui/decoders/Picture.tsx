import type { Decoder } from "../../core/explain/decoders/choose.ts";
import { decodeInstructionDescriptor } from "../../core/explain/decoders/instruction-descriptor.ts";
import {
  decodeTcgen05Descriptor,
  decodeWgmmaDescriptor,
  decodeZeroColumnDescriptor,
} from "../../core/explain/decoders/matrix-descriptors.ts";
import { TENSOR_MAP_CODES } from "../../core/explain/decoders/tensor-map.ts";
import type { DecoderInput } from "../../core/service/decoders.ts";
import { Message } from "../problems/Message.tsx";
import { BitFields } from "./BitFields.tsx";
import { ByteRouting } from "./ByteRouting.tsx";
import { CodeList } from "./CodeList.tsx";
import { Floats } from "./Floats.tsx";
import { LaneRouting, Members } from "./Lanes.tsx";
import { TruthTable } from "./TruthTable.tsx";
import type { Trial } from "./trial.ts";

interface Props {
  decoder: Decoder;
  trials: Trial[];
  context: DecoderInput[];
  /** Tries a value for the first input. */
  onTry(value: bigint): void;
}

export function Picture({ decoder, trials, context, onTry }: Props) {
  const [{ bits, input, isTried }] = trials;
  const numbers = trials.map((trial) => Number(trial.bits.value));
  const shared = { bits, onTry };
  switch (decoder.kind) {
    case "float":
      return (
        <>
          <Floats packing={decoder.packing} width={input.width} {...shared} />
          {decoder.packing.format === "f64" && /^0f/i.test(input.text) && !isTried && (
            <span className="decoder-fault">
              <Message text="ptxas does not convert a `0f` literal to `f64`: it takes its bits. Write a `0d` literal." />
            </span>
          )}
        </>
      );
    case "lop3":
      return <TruthTable table={numbers[0] & 0xff} operands={context} onTry={onTry} />;
    case "prmt":
      return <ByteRouting mode={decoder.mode} selector={numbers[0]} operands={context} />;
    case "shuffle":
      return <LaneRouting mode={decoder.mode} lane={numbers[0]} bounds={numbers[1]} members={numbers[2] ?? ~0} />;
    case "members":
      return <Members {...shared} />;
    case "wgmmaDescriptor":
      return <BitFields fields={decodeWgmmaDescriptor(bits)} {...shared} />;
    case "tcgen05Descriptor":
      return <BitFields fields={decodeTcgen05Descriptor(bits)} {...shared} />;
    case "zeroColumnDescriptor":
      return <BitFields fields={decodeZeroColumnDescriptor(bits)} {...shared} />;
    case "instructionDescriptor": {
      const { fields, summary, conflicts } = decodeInstructionDescriptor(decoder.product, bits);
      return (
        <>
          <BitFields fields={fields} {...shared} />
          <div className="decoder-line" aria-live="polite">
            {summary && <code className="decoder-answer">{summary}</code>}
            <span className="decoder-fault">
              <Message text={conflicts.join(" ")} />
            </span>
          </div>
        </>
      );
    }
    case "tensorMap":
      return <CodeList meanings={TENSOR_MAP_CODES[decoder.field]} code={numbers[0]} onTry={onTry} />;
  }
}
