import type { Decodable } from "../../core/service/decoders.ts";
import { DecoderCard } from "./DecoderCard.tsx";
import "./decoders.css";

/** A value that is being tried lasts for as long as the same operands are shown. */
function identityOf({ decoder, inputs, reader }: Decodable): string {
  const operands = inputs.map(({ role, text, bits }) => `${role} ${text} ${bits.value} ${bits.known}`);
  return JSON.stringify([decoder, operands, reader?.family]);
}

export default function DecoderList({ decodables }: { decodables: Decodable[] }) {
  return (
    <div className="decoders">
      {decodables.map((decodable) => (
        <DecoderCard key={identityOf(decodable)} {...decodable} />
      ))}
    </div>
  );
}
