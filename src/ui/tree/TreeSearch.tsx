import { Search } from "lucide-react";
import { type KeyboardEvent, type Ref, useCallback, useState } from "react";
import { formatNumber } from "../components/format.ts";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection } from "../store.ts";
import { selectInTurn } from "./commands.ts";

export function TreeSearch({ ref }: { ref: Ref<HTMLInputElement> }) {
  const [query, setQuery] = useState("");
  const find = (text: string, step: -1 | 0 | 1) =>
    selectInTurn((service) => service.findNode(text, currentSelection(), step));

  function handleKey(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key === "Enter") find(query, event.shiftKey ? -1 : 1);
    else if (event.key === "ArrowDown") find(query, 1);
    else if (event.key === "ArrowUp") find(query, -1);
    else if (event.key === "Escape") {
      setQuery("");
      event.currentTarget.closest("section")?.querySelector<HTMLElement>("[role=tree]")?.focus();
    } else return;
    event.preventDefault();
  }

  return (
    <label className="tree-search" title="Text, or a kind, form, slot or role. Enter goes to the next match.">
      <Search />
      <input
        ref={ref}
        type="search"
        aria-label="Search the tree"
        placeholder="Search"
        spellCheck={false}
        autoCapitalize="off"
        value={query}
        onChange={({ target: { value } }) => {
          setQuery(value);
          find(value, 0);
        }}
        onKeyDown={handleKey}
      />
      {query.trim() && <MatchCount query={query} />}
    </label>
  );
}

function MatchCount({ query }: { query: string }) {
  const matches = useQuery(
    ["selection"],
    useCallback((service: Service) => service.countMatches(query, currentSelection()), [query]),
  );
  if (!matches) return null;
  const { current, total } = matches;
  return (
    <output aria-label="Matches">
      {total === 0 ? "no match" : `${current ? `${formatNumber(current)} of ` : ""}${formatNumber(total)}`}
    </output>
  );
}
