import { ArrowLeft, Check, ChevronRight, Link, Play } from "lucide-react";
import { useCallback, useState } from "react";
import type { FormEntry, ReferenceFilter } from "../../core/service/index.ts";
import { Button, IconButton } from "../components/Button.tsx";
import { copyText } from "../components/copy.ts";
import { counted } from "../components/format.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { offerUndo, replaceText } from "../source/document.ts";
import { openTab } from "../store.ts";
import { ManualLink, Needs, Syntax } from "./Facts.tsx";
import { FormTables } from "./FormTables.tsx";
import { closeReference, hashOf } from "./state.ts";

interface Props {
  name: string;
  /** The form to open at. */
  form?: string;
  filter: ReferenceFilter;
  onBack(): void;
}

export function Entry({ name, form, filter, onBack }: Props) {
  const request = useCallback(
    async (service: Service) => (await service.referenceEntry(name, filter)) ?? { id: name, forms: [] },
    [name, filter],
  );
  const entry = useQuery([], request);
  if (!entry) return null;
  const { id, forms } = entry;
  const wanted = forms.find((each) => each.id === `${id}/${form}`);
  const admitted = forms.filter((each) => !each.isExcluded || each === wanted);
  const shown = admitted.length > 0 ? admitted : forms;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article className="reference-entry" key={id} aria-label={id} tabIndex={0}>
      <div className="entry-title">
        <IconButton icon={ArrowLeft} label="Back to the list" onClick={onBack} />
        <h3>
          <code>{id}</code>
        </h3>
        {forms.length > 0 && <CopyLink id={id} />}
      </div>
      <p className="entry-summary">
        <Message text={forms[0]?.summary ?? "The reference has no entry of this name."} />
      </p>
      {shown.map((each) =>
        forms.length === 1 ? (
          <section key={each.id} className="form">
            <FormHead {...each} />
            <FormBody {...each} />
          </section>
        ) : (
          <details
            key={each.id}
            className="form"
            open={each === (wanted ?? shown[0])}
            ref={each === wanted && each !== shown[0] ? reveal : undefined}
          >
            <summary>
              <ChevronRight />
              <FormHead {...each} />
            </summary>
            <FormBody {...each} />
          </details>
        ),
      )}
      {shown.length < forms.length && (
        <p className="muted">The filter hides {counted(forms.length - shown.length, "form")}.</p>
      )}
    </article>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "start" });

function FormHead({ title, detail, syntax, availability, isExcluded }: FormEntry) {
  return (
    <span className="form-head">
      <Syntax pieces={syntax} />
      <span>
        {title && <b>{title}</b>} <Message text={detail} />
      </span>
      <small className="muted">
        {availability && <Needs {...availability} />}
        {isExcluded && <span className="removal"> Not for the chosen target and version.</span>}
      </small>
    </span>
  );
}

function FormBody(form: FormEntry) {
  const { id, title, example, manual } = form;
  function openExample() {
    if (!example) return;
    closeReference();
    replaceText(example.text, { start: example.offset, end: example.offset });
    openTab("instruction");
    offerUndo("Opened the example in place of your text.");
  }
  return (
    <div className="form-body">
      {example && (
        <div className="form-example">
          <Code text={example.statement} />
          <Button onClick={openExample}>
            <Play /> Open example
          </Button>
        </div>
      )}
      <FormTables {...form} />
      <p className="form-links">
        <ManualLink href={manual} />
        {title && <CopyLink id={id} what="link to this form" />}
      </p>
    </div>
  );
}

function CopyLink({ id, what = "link" }: { id: string; what?: string }) {
  const [outcome, setOutcome] = useState<"Copied" | "The browser would not copy">();
  const copy = async () =>
    setOutcome((await copyText(new URL(hashOf(id), location.href).href)) ? "Copied" : "The browser would not copy");
  return (
    <button type="button" className="link" aria-live="polite" onClick={copy} onBlur={() => setOutcome(undefined)}>
      {outcome === "Copied" ? <Check /> : <Link />} {outcome ?? `Copy ${what}`}
    </button>
  );
}
