import { Braces } from "lucide-react";
import { type KeyboardEvent, useCallback, useEffect, useRef, useState } from "react";
import type { TreeCommand } from "../../core/service/index.ts";
import { IconButton } from "../components/Button.tsx";
import { download } from "../components/download.ts";
import { FIRST_WINDOW, VirtualList } from "../components/VirtualList.tsx";
import { Pane } from "../layout/Pane.tsx";
import { ask, type Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection, point } from "../store.ts";
import { runTreeCommand } from "./commands.ts";
import { TreeRow, treeRowId } from "./TreeRow.tsx";
import { TreeSearch } from "./TreeSearch.tsx";
import "./tree.css";

const KEY_COMMANDS: Record<string, TreeCommand> = {
  ArrowRight: { type: "in" },
  ArrowLeft: { type: "out" },
  Enter: { type: "toggle" },
  " ": { type: "toggle" },
};

async function exportJson() {
  download("tree.json", await ask((service) => service.treeJson()));
}

export function TreePane() {
  const [wanted, setWanted] = useState(FIRST_WINDOW);
  const search = useRef<HTMLInputElement>(null);
  const reply = useQuery(
    ["selection"],
    useCallback(
      async (service: Service) => {
        const selection = currentSelection();
        return { selection, ...(await service.treeRows(selection, wanted.first, wanted.count)) };
      },
      [wanted],
    ),
  );
  const { total = 0, first = 0, rows = [], selected = -1, selection } = reply ?? {};
  // A new object scrolls to the selection; scrolling by hand brings a new reply but the same object.
  const [reveal, setReveal] = useState({ selection, index: selected });
  if (reveal.selection !== selection) setReveal({ selection, index: selected });
  useEffect(() => point, []);

  function handleKey(event: KeyboardEvent) {
    if (event.key === "/" || (event.key === "f" && (event.ctrlKey || event.metaKey))) search.current?.select();
    else if (event.key in KEY_COMMANDS) runTreeCommand(KEY_COMMANDS[event.key]);
    else return;
    event.preventDefault();
  }

  const tools = (
    <>
      <TreeSearch ref={search} />
      <IconButton icon={Braces} label="Export JSON" onClick={exportJson} />
    </>
  );
  return (
    <Pane id="tree" tools={tools}>
      {reply && total === 0 ? (
        <p className="empty">The tree grows here as you type.</p>
      ) : (
        <VirtualList
          role="tree"
          aria-label="Nodes"
          aria-busy={!reply}
          aria-activedescendant={rows[selected - first] && treeRowId(selected)}
          {...{ total, first, rows, reveal }}
          renderRow={(row, index) => <TreeRow key={index} row={row} index={index} selected={index === selected} />}
          onWindow={setWanted}
          onMove={(by) => runTreeCommand({ type: "move", by })}
          onKeyDown={handleKey}
          onPointerLeave={() => point()}
        />
      )}
    </Pane>
  );
}
