import { hex } from "../../core/explain/decoders/bits.ts";
import { decodePrmt, type PermuteMode, routedByte, sourceBytes } from "../../core/explain/decoders/prmt.ts";
import type { DecoderInput } from "../../core/service/decoders.ts";
import { Code } from "../highlight/Code.tsx";
import { hue } from "./palette.ts";

const BOX = { width: 54, height: 22, pitch: 57 };
const WORD_GAP = 14;
const WIDTH = 8 * BOX.pitch + WORD_GAP;
const SOURCE_TOP = 27;
const RESULT_TOP = 90;

/** The middle of a byte's box. High bytes are on the left, as in a written number. */
const sourceX = (byte: number) => (7.5 - byte) * BOX.pitch + (byte < 4 ? WORD_GAP : 0);
const resultX = (byte: number) => WIDTH / 2 + (1.5 - byte) * BOX.pitch;

interface Props {
  mode: PermuteMode | undefined;
  selector: number;
  /** `a`, `b` and the result. */
  operands: DecoderInput[];
}

export function ByteRouting({ mode, selector, operands: [a, b, result] }: Props) {
  const routes = decodePrmt(mode, selector).map((route, byte) => ({ ...route, byte }));
  const sources = sourceBytes(a.bits, b.bits).map((value, byte) => ({ value, byte }));
  const values = sources.map(({ value }) => value);
  const colourOf = (source: number) => hue(routes.findIndex((route) => route.source === source));
  return (
    <div className="decoder-pair">
      <svg className="byte-routing" viewBox={`0 0 ${WIDTH} ${RESULT_TOP + BOX.height + 2}`} width={WIDTH} aria-hidden>
        <text className="word" x={sourceX(5.5)} y={10}>
          b = {b.text}
        </text>
        <text className="word" x={sourceX(1.5)} y={10}>
          a = {a.text}
        </text>
        {sources.map(({ byte, value }) => (
          <g key={byte} style={routes.some(({ source }) => source === byte) ? colourOf(byte) : undefined}>
            <text className="index" x={sourceX(byte)} y={SOURCE_TOP - 6}>
              {byte}
            </text>
            <Byte x={sourceX(byte)} y={SOURCE_TOP} text={value === undefined ? nameOf(byte) : hex(value, 8)} />
          </g>
        ))}
        {routes.map((route) => {
          const { source, isSign, byte } = route;
          const [from, to, top] = [sourceX(source), resultX(byte), SOURCE_TOP + BOX.height];
          const middle = (top + RESULT_TOP) / 2;
          const value = routedByte(route, values);
          const text = value === undefined ? `${isSign ? "sign " : ""}${nameOf(source)}` : hex(value, 8);
          return (
            <g key={byte} style={colourOf(source)} data-sign={isSign}>
              <path className="wire" d={`M${from} ${top}C${from} ${middle} ${to} ${middle} ${to} ${RESULT_TOP - 6}`} />
              <path className="arrow" d={`M${to - 3.5} ${RESULT_TOP - 6}h7l-3.5 6z`} />
              <Byte x={to} y={RESULT_TOP} text={text} />
            </g>
          );
        })}
        <text className="word result" x={resultX(3) - BOX.pitch / 2 - 6} y={RESULT_TOP + BOX.height / 2}>
          {result.text}
        </text>
      </svg>
      <ul className="decoder-notes" aria-live="polite">
        {routes.toReversed().map(({ source, isSign, byte }) => (
          <li key={byte} style={colourOf(source)}>
            <b>Byte {byte}</b> {isSign ? "is filled with the sign of" : "is"} byte {source % 4} of{" "}
            <Code text={(source < 4 ? a : b).text} place="operands" />
          </li>
        ))}
        <li className="muted">
          {mode ? `.${mode} reads the selector's two low bits.` : "Each hex digit picks a byte. Add 8 for its sign."}
        </li>
      </ul>
    </div>
  );
}

const nameOf = (source: number) => `${source < 4 ? "a" : "b"}${source % 4}`;

function Byte({ x, y, text }: { x: number; y: number; text: string }) {
  return (
    <>
      <rect x={x - BOX.width / 2} y={y} width={BOX.width} height={BOX.height} rx={4} />
      <text x={x} y={y + BOX.height / 2}>
        {text}
      </text>
    </>
  );
}
