import { useEffect, useMemo, useRef } from "react";
import type { Picture, Undrawn } from "../../core/service/index.ts";
import { usePlayground } from "../store.ts";
import { type Chip, Chips } from "./Chips.tsx";
import type { Pointer } from "./focus.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import { Matrix } from "./Matrix.tsx";

interface Props extends Pointer {
  picture: Picture;
  isSelected: boolean;
  isOverview: boolean;
  maxWidth: number;
  scale: number;
}

const PANEL_GAP = 16;
const FIGURE_GAP = 28;
const CAPTION_WIDTH = 265;

function widthOf({ panels }: Picture, { width }: Geometry, scale: number): number {
  return Math.max(CAPTION_WIDTH, (panels?.length ?? 1) * (Math.ceil(width * scale) + PANEL_GAP) - PANEL_GAP);
}

/** The scale at which the pictures fill one row. */
export function scaleToFill(pictures: Picture[], width: number): number {
  return width / pictures.reduce((sum, picture) => sum + widthOf(picture, geometryOf(picture), 1) + FIGURE_GAP, 0);
}

/** A link to an operand opens on its picture. A selection made by hand leaves the panel where it is. */
function useRevealWhenLinked(isSelected: boolean) {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    const isByHand =
      usePlayground.getState().selectedIn || figure.current?.closest("section:is(:hover, :focus-within)");
    if (isSelected && !isByHand) figure.current?.closest(".layouts")?.scrollIntoView({ block: "start" });
  }, [isSelected]);
  return figure;
}

export function Figure({ picture, isSelected, isOverview, maxWidth, scale, ...pointer }: Props) {
  const { role, title, type, rows, columns, axes, panels, registers, elementsPerRegister, address, note } = picture;
  const geometry = geometryOf(picture, isOverview ? maxWidth : undefined);
  const count = panels?.length ?? 1;
  const size = `${rows} × ${columns}`;
  const facts = [
    axes[0] === "row" ? size : `${size} (${axes.join(" × ")})`,
    `.${type}`,
    elementsPerRegister > 1 && !role.endsWith("Scale") && `${elementsPerRegister} to a register`,
  ];
  const chips = useMemo(
    () => registers.map(({ name }, index): Chip => ({ text: name, target: { kind: "register", role, index } })),
    [registers, role],
  );
  const registerChips = (
    <Chips label={`Registers of ${title}`} chips={chips} litText={pointer.lit?.register?.name} {...pointer} />
  );
  const width = widthOf(picture, geometry, scale);
  const chipsWidth = registers.reduce((sum, { name }) => sum + 7 * name.length + 14, 0);
  const areChipsInCaption = CAPTION_WIDTH + chipsWidth <= Math.min(width, maxWidth);
  const figure = useRevealWhenLinked(isSelected);
  return (
    <figure
      ref={figure}
      className="layout-figure"
      style={{ width }}
      aria-label={`Layout of ${title}, ${size} .${type}`}
      aria-current={isSelected}
    >
      <figcaption>
        <strong>{title}</strong>
        {areChipsInCaption && registerChips}
        <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
      </figcaption>
      <div className="layout-panels" style={{ columnGap: PANEL_GAP }}>
        {[...Array(count).keys()].map((panel) => (
          <Matrix key={panel} {...{ picture, panel, geometry, maxWidth, scale }} {...pointer} />
        ))}
      </div>
      {!areChipsInCaption && registerChips}
      {picture.hasRowAddresses && (
        <p className="muted">
          Rows are drawn as they lie in shared memory. <code>[T0]</code> marks the row that starts at thread 0's{" "}
          {address ? <code>{address}</code> : "address"}.
        </p>
      )}
      {note && <p className="muted">{note}</p>}
    </figure>
  );
}

export function UndrawnNote({ title, reason }: Undrawn) {
  return (
    <p className="layout-undrawn muted">
      <strong>{title}: no picture.</strong> {reason}
    </p>
  );
}
