import { BookOpen } from "lucide-react";
import type { Anatomy } from "../../core/service/index.ts";
import { ManualLink, Needs, Syntax } from "../reference/Facts.tsx";
import { ReferenceLink } from "../reference/ReferenceLink.tsx";

/** The form's syntax, what it needs, and where to read on. */
export function FormFacts({ overview, siblings = [], isNearest, isUndocumented }: Anatomy) {
  if (!overview) return null;
  const { id, title, syntax, availability, manual } = overview;
  return (
    <dl className="form-facts">
      <dt>{isNearest ? "Nearest" : "Syntax"}</dt>
      <dd>
        <Syntax pieces={syntax} />
      </dd>
      {availability && (
        <>
          <dt>Needs</dt>
          <dd>
            <Needs {...availability} />
          </dd>
        </>
      )}
      {siblings.length > 0 && (
        <>
          <dt>Forms</dt>
          <dd className="siblings">
            <b>{title}</b>
            {siblings.map((sibling) => (
              <ReferenceLink key={sibling.id} id={sibling.id} title={sibling.detail.replaceAll("`", "")}>
                {sibling.title}
              </ReferenceLink>
            ))}
          </dd>
        </>
      )}
      <dt>More</dt>
      <dd className="more">
        <ReferenceLink id={isUndocumented ? id.split("/")[0] : id}>
          <BookOpen /> Reference
        </ReferenceLink>
        <ManualLink href={manual} />
      </dd>
    </dl>
  );
}
