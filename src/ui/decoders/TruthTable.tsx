import { Toolbar } from "radix-ui";
import { decodeLop3 } from "../../core/explain/decoders/lop3.ts";
import type { DecoderInput } from "../../core/service/decoders.ts";
import { Code } from "../highlight/Code.tsx";
import { hue } from "./palette.ts";

const INPUTS = ["a", "b", "c"] as const;

interface Props {
  table: number;
  /** `a`, `b` and `c`. */
  operands: DecoderInput[];
  onTry(value: bigint): void;
}

/** Its columns run from bit 7 down, so that the last row spells the constant. */
export function TruthTable({ table, operands, onTry }: Props) {
  const { formula, name, rows } = decodeLop3(table);
  const columns = rows.map((row, bit) => ({ ...row, bit })).toReversed();
  const written = formula.replace(/[abc]/g, (input) => operands.find(({ role }) => role === input)?.text ?? input);
  return (
    <div className="decoder-pair">
      <Toolbar.Root aria-label="Results">
        <table className="truth-table">
          <tbody>
            {INPUTS.map((input, index) => (
              <tr key={input} style={hue(index)}>
                <th scope="row">{input}</th>
                {columns.map((column) => (
                  <td key={column.bit} data-set={column[input] === 1}>
                    {column[input]}
                  </td>
                ))}
              </tr>
            ))}
            <tr>
              <th scope="row">result</th>
              {columns.map(({ a, b, c, result, bit }) => (
                <td key={bit}>
                  <Toolbar.Button
                    aria-label={`Result for a = ${a}, b = ${b}, c = ${c}`}
                    aria-pressed={result === 1}
                    onClick={() => onTry(BigInt(table ^ (1 << bit)))}
                  >
                    {result}
                  </Toolbar.Button>
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </Toolbar.Root>
      <div className="decoder-notes" aria-live="polite">
        <code className="decoder-answer">{formula}</code>
        {written !== formula && <Code text={written} place="operands" />}
        {name && <span className="muted">This is {name}.</span>}
      </div>
    </div>
  );
}
