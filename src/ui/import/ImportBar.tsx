import { Info, PackageOpen, X } from "lucide-react";
import { Button, IconButton } from "../components/Button.tsx";
import { Segmented } from "../components/Segmented.tsx";
import { Message } from "../problems/Message.tsx";
import { addHeader, choose, closeImport, restore, type Unwrapped, useImport } from "./unwrapping.ts";
import "./import.css";

/** More would not fit side by side. */
const MOST_SEGMENTS = 3;

/** Says what was done to a paste or a file, and what it still needs. */
export function ImportBar() {
  const { unwrapped, advice: { foreign, header } = {} } = useImport();
  if (!unwrapped && !foreign && !header) return null;
  return (
    <div className="import-bar" role="status" aria-label="About this text">
      {unwrapped ? <PackageOpen /> : <Info />}
      <div className="import-lines">
        {unwrapped && (
          <div>
            <p>
              <Message text={unwrapped.pieces[unwrapped.chosen].notes.join(" ")} />
            </p>
            <Button title="Give back the text as it came" onClick={() => restore(unwrapped)}>
              Undo
            </Button>
          </div>
        )}
        {unwrapped && unwrapped.pieces.length > 1 && <Chooser {...unwrapped} />}
        {foreign && (
          <p>
            <Message text={foreign} />
          </p>
        )}
        {header && (
          <div>
            <p>
              ptxas needs a header, at least <code>.version {header.version}</code> for{" "}
              <code>.target {header.target}</code>.
            </p>
            <Button onClick={() => addHeader(header)}>Add header</Button>
          </div>
        )}
      </div>
      <IconButton icon={X} label="Close" onClick={closeImport} />
    </div>
  );
}

function Chooser(unwrapped: Unwrapped) {
  const options = unwrapped.pieces.map(({ label }, i) => ({ id: String(i), title: label }));
  const value = String(unwrapped.chosen);
  const onChange = (id: string) => choose(unwrapped, Number(id));
  return (
    <div>
      <span className="muted">{options.length} pieces</span>
      {options.length <= MOST_SEGMENTS ? (
        <Segmented label="Piece" value={value} options={options} onChange={onChange} />
      ) : (
        <select aria-label="Piece" value={value} onChange={({ target }) => onChange(target.value)}>
          {options.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
