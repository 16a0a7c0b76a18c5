import { DropdownMenu } from "radix-ui";
import { type ReactNode, useCallback } from "react";
import type { SharedPart } from "../../core/service/index.ts";
import { formatNumber } from "../components/format.ts";
import { useDemangled } from "../demangle/demangler.ts";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { downloadSource } from "../source/downloadSource.ts";
import { currentSelection } from "../store.ts";
import { makeLink, mayBeCut } from "./share.ts";

type OnShare = (part: SharedPart | "markdown") => void;

const askSurroundings = (service: Service) => service.surroundings(currentSelection());

export function ShareChoices({ onShare }: { onShare: OnShare }) {
  const around = useQuery(["selection"], askSurroundings);
  const name = useDemangled(around?.function?.name ?? "", "brief");
  if (!around) return null;
  return (
    <>
      <DropdownMenu.Label className="share-heading muted">
        Copy a link to <span>characters</span>
      </DropdownMenu.Label>
      <LinkChoice
        part="instruction"
        title="This instruction"
        about={around.instruction?.excerpt ?? "Select an instruction first"}
        onShare={onShare}
      />
      <LinkChoice
        part="function"
        title={around.function?.isKernel === false ? "This function" : "This kernel"}
        about={name ? `${name}, with all that it refers to` : "Put the cursor in a kernel first"}
        onShare={onShare}
      />
      <LinkChoice
        part="stripped"
        title="Without debug data and comments"
        about="Everything else, in canonical form"
        onShare={onShare}
      />
      <DropdownMenu.Separator className="share-separator" />
      <Choice title="Copy as Markdown" about="The selected lines and a link" onSelect={() => onShare("markdown")} />
      <Choice title="Download" about="The source as a file" onSelect={downloadSource} />
    </>
  );
}

interface Wording {
  title: string;
  about: string;
}

function LinkChoice({ part, onShare, ...wording }: Wording & { part: SharedPart; onShare: OnShare }) {
  const request = useCallback(async (service: Service) => ({ link: await makeLink(service, part) }), [part]);
  const reply = useQuery(["selection"], request);
  const link = reply?.link;
  return (
    <Choice {...wording} disabled={reply && !link?.ok} onSelect={() => onShare(part)}>
      {link && (
        <span className={link.ok && !mayBeCut(link.value.length) ? "share-length muted" : "share-length long"}>
          {link.ok ? formatNumber(link.value.length) : "too long"}
        </span>
      )}
    </Choice>
  );
}

function Choice({
  title,
  about,
  children,
  ...item
}: Wording & { disabled?: boolean; onSelect(): void; children?: ReactNode }) {
  return (
    <DropdownMenu.Item className="share-choice" {...item}>
      <b>{title}</b> <small className="muted ellipsis">{about}</small> {children}
    </DropdownMenu.Item>
  );
}
