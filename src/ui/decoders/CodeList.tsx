import { Toolbar } from "radix-ui";

interface Props {
  /** By code. */
  meanings: readonly string[];
  code: number;
  onTry(value: bigint): void;
}

export function CodeList({ meanings, code, onTry }: Props) {
  return (
    <>
      <Toolbar.Root className="code-list" aria-label="Values">
        {meanings.map((meaning, own) => (
          <Toolbar.Button key={meaning} aria-pressed={own === code} onClick={() => onTry(BigInt(own))}>
            <code>{own}</code> {meaning}
          </Toolbar.Button>
        ))}
      </Toolbar.Root>
      {!meanings[code] && <span className="decoder-fault">{code} is none of these.</span>}
    </>
  );
}
