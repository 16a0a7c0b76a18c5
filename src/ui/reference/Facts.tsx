// What the Instruction tab and the reference draw alike.
import { ExternalLink } from "lucide-react";
import type { Availability, SyntaxPiece } from "../../core/service/index.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";
import "./facts.css";

export function Syntax({ pieces }: { pieces: SyntaxPiece[] }) {
  if (pieces[0].kind === "statement") return <Code className="syntax" text={pieces[0].text} />;
  return (
    <code className="syntax">
      {pieces.map(({ kind, name, text, isLit }, index) => (
        <span
          key={`${kind} ${name}`}
          data-kind={kind}
          data-lit={isLit}
          data-optional={text.startsWith("{") || undefined}
        >
          {text}
          {index === pieces.length - 1 && ";"}
        </span>
      ))}
    </code>
  );
}

export function Needs({ version, cuda, targets, removal }: Availability) {
  return (
    <span>
      PTX ISA {version} <span className="muted">(CUDA {cuda})</span> · {targets.join(", ")}{" "}
      {removal && (
        <span className="removal">
          <Message text={removal} />
        </span>
      )}
    </span>
  );
}

export function ManualLink({ href }: { href: string }) {
  return (
    <a className="link" href={href} target="_blank" rel="noreferrer">
      <ExternalLink /> NVIDIA’s manual
    </a>
  );
}
