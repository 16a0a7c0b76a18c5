import { RotateCcw } from "lucide-react";
import { useId, useState } from "react";
import { isExact } from "../../core/explain/decoders/bits.ts";
import type { Decodable, SourceLine } from "../../core/service/decoders.ts";
import { IconButton } from "../components/Button.tsx";
import { Code } from "../highlight/Code.tsx";
import { select } from "../store.ts";
import { Picture } from "./Picture.tsx";
import { titleOf } from "./titles.ts";
import { formatValue, parseTyped, type Trial, type Typed, trialOf } from "./trial.ts";

export function DecoderCard(decodable: Decodable) {
  const { decoder, inputs, context, reader } = decodable;
  const [typed, setTyped] = useState<Record<number, Typed | undefined>>({});
  const trials = inputs.map((input, index) => trialOf(decoder, input, typed[index]));
  const title = titleOf(decodable);

  function type(index: number, text: string) {
    const value = parseTyped(decoder, inputs[index], text) ?? typed[index]?.value;
    setTyped({ ...typed, [index]: { text, value } });
  }

  return (
    <figure className="decoder" aria-label={title}>
      <div className="decoder-side">
        <div className="decoder-title">
          <strong>{title}</strong>
          {reader && <LineLink words={`to ${reader.family},`} to={reader} />}
          {Object.keys(typed).length > 0 && (
            <IconButton icon={RotateCcw} label="Back to the value in the source" onClick={() => setTyped({})} />
          )}
        </div>
        {trials.map((trial, index) => (
          <ValueBox
            key={trial.input.role}
            {...trial}
            isNamed={trials.length > 1}
            onType={(text) => type(index, text)}
          />
        ))}
      </div>
      <div className="decoder-picture">
        <Picture
          decoder={decoder}
          trials={trials}
          context={context}
          onTry={(value) => type(0, formatValue(decoder, inputs[0], value))}
        />
      </div>
    </figure>
  );
}

function ValueBox({ isNamed, onType, ...trial }: Trial & { isNamed: boolean; onType(text: string): void }) {
  const { input, text, example, isInvalid } = trial;
  const noteId = useId();
  return (
    <div className="decoder-value">
      {isNamed && <span className="muted">{input.role}</span>}
      <input
        aria-label={`Try a value for ${input.role}`}
        aria-invalid={isInvalid}
        aria-describedby={noteId}
        value={text}
        placeholder={example ?? "Try a value"}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        onChange={({ target }) => onType(target.value)}
      />
      <span id={noteId} className="decoder-origin">
        <Origin {...trial} />
      </span>
    </div>
  );
}

function Origin({ input: { text, bits, width, definition }, example, isTried, isInvalid, ...box }: Trial) {
  if (isInvalid) return <span className="decoder-fault">Not a {width}-bit value</span>;
  const operand = <Code text={text} place="operands" />;
  const isKnown = isExact(bits, width);
  if (isTried) return <>in place of {operand}</>;
  if (example) return <>an example: {operand} is not known</>;
  if (definition) {
    return (
      <>
        {operand} <LineLink words={isKnown ? "from" : "partly known, from"} to={definition} />
      </>
    );
  }
  if (isKnown) return digitsOf(text) === digitsOf(box.text) ? null : operand;
  return (
    <>
      {operand} {bits.known ? "is partly known" : "is not a known constant"}
    </>
  );
}

/** The box need not be followed by a literal that looks the same. */
const digitsOf = (literal: string) => literal.toLowerCase().replace(/^0[xfd]0*|u$/g, "");

function LineLink({ words, to: { start, end, line } }: { words: string; to: SourceLine }) {
  return (
    <span className="muted">
      {words}{" "}
      <button type="button" className="decoder-link" onClick={() => select({ start, end })}>
        line {line}
      </button>
    </span>
  );
}
