import { FileCode2 } from "lucide-react";
import type { SourceFrame } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { Demangled } from "../demangle/Demangled.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection } from "../store.ts";
import { useLitFrame } from "./lighting.ts";

const request = (service: Service) => service.sourceFrames(currentSelection());

/** The selected instruction's `file:line`, and the calls that it was inlined at. */
export function SourceLine() {
  const frames = useQuery(["selection"], request);
  const lit = useLitFrame((state) => state.frame);
  if (!frames?.length) return null;
  return (
    <ol className="source-frames" aria-label="Source line">
      {frames.map((frame, index) => (
        <li key={index}>
          {index === 0 ? <FileCode2 /> : "inlined at"}
          <Place frame={frame} isLit={index === lit} onClick={() => useLitFrame.setState({ frame: index })} />
          {frame.functionName && (
            <span className="ellipsis">
              in{" "}
              <code>
                <Demangled text={frame.functionName} />
              </code>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

function Place({ frame, isLit, onClick }: { frame: SourceFrame; isLit: boolean; onClick(): void }) {
  const { file, path = `file ${file}`, line, column, instructions } = frame;
  const title = `${path}:${line}:${column}\nLight the ${counted(instructions, "instruction")} from this line`;
  return (
    <button type="button" aria-pressed={isLit} title={title} onClick={onClick}>
      <code>
        {path.split(/[\\/]/).at(-1)}:{line}
      </code>
      {isLit && ` · ${counted(instructions, "instruction")}`}
    </button>
  );
}
