import type { Picture } from "../../core/service/index.ts";
import { threadColour, token } from "./colours.ts";
import { type Lit, partOf, registerOf, WARP_THREADS } from "./focus.ts";
import { CHARACTER_WIDTH, type Geometry, PART_WIDTH, type Size } from "./geometry.ts";

export interface Scene {
  picture: Picture;
  panel: number;
  geometry: Geometry;
  /** The canvas shows only this much of a wide matrix, and the row numbers stay in place. */
  scrollLeft: number;
  viewWidth: number;
  lit: Lit | undefined;
  isDark: boolean;
}

const DIMMED = 0.28;

/** Draws one matrix. */
export class Painter {
  private readonly ink = { text: token("text"), muted: token("muted"), surface: token("surface") };
  private readonly fonts = {
    label: `10px ${token("font-code")}`,
    thread: `bold 10px ${token("font-code")}`,
    small: `9px ${token("font-code")}`,
  };
  private font = "";
  /** The first cell of the box that holds the pointed element. */
  private markedBox = -1;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scene: Scene,
  ) {}

  paint(): void {
    const { context } = this;
    const { run, tile, isOverview } = this.scene.geometry;
    context.textBaseline = "middle";
    this.fillBoxes();
    this.divideTiles();
    this.markCell();
    if (isOverview) this.forEachBlock(tile, (cell, x, y) => this.labelTile(cell, x, y));
    else this.forEachBlock(run, (cell, x, y) => this.labelBox(cell, x, y));
    context.globalAlpha = 1;
    this.outlineThread();
    this.columnAxis();
    this.rowAxis();
  }

  /** Thread by thread, because setting a colour costs more than filling a box. */
  private fillBoxes(): void {
    const { context } = this;
    const { geometry, picture, lit, isDark } = this.scene;
    const { run, isOverview, cellWidth, cellHeight } = geometry;
    const gap = isOverview ? 0 : 1;
    const byThread = Array.from({ length: picture.threads }, (): [number, number, number][] => []);
    this.forEachBlock(run, (...box) => byThread[picture.threadOf[box[0]]].push(box));
    for (const [thread, boxes] of byThread.entries()) {
      context.fillStyle = threadColour(thread, picture.threads, isDark, thread === lit?.thread);
      for (const [cell, x, y] of boxes) {
        context.globalAlpha = this.isBright(cell) ? 1 : DIMMED;
        this.fill(x, y, run.columns * cellWidth - gap, run.rows * cellHeight - gap);
      }
    }
  }

  private x(column: number): number {
    const { geometry, scrollLeft } = this.scene;
    return geometry.left + column * geometry.cellWidth - scrollLeft;
  }

  private y(row: number): number {
    return this.scene.geometry.top + row * this.scene.geometry.cellHeight;
  }

  /** Visits the blocks in view, with the first cell of each. */
  private forEachBlock(size: Size, visit: (cell: number, x: number, y: number) => void): void {
    const { picture, panel, viewWidth } = this.scene;
    const { rows, columns } = picture;
    for (let column = 0; column < columns && this.x(column) < viewWidth; column += size.columns) {
      if (this.x(column + size.columns) < 0) continue;
      for (let row = 0; row < rows; row += size.rows) {
        visit((panel * rows + row) * columns + column, this.x(column), this.y(row));
      }
    }
  }

  private isBright(cell: number): boolean {
    const { lit, picture } = this.scene;
    if (!lit || cell === this.markedBox) return true;
    return picture.threadOf[cell] === lit.thread || registerOf(picture, cell).name === lit.register?.name;
  }

  /** On whole pixels, so that narrow cells leave no seams. */
  private fill(x: number, y: number, width: number, height: number): void {
    this.context.fillRect(Math.round(x), y, Math.round(x + width) - Math.round(x), height);
  }

  private write(text: string, x: number, y: number, font: string, align: CanvasTextAlign = "center"): void {
    if (font !== this.font) this.context.font = this.font = font;
    this.context.textAlign = align;
    this.context.fillText(text, x, y);
  }

  private labelBox(cell: number, x: number, y: number): void {
    const { context, fonts } = this;
    const { picture, geometry } = this.scene;
    const { run, cellWidth, cellHeight } = geometry;
    const parts = picture.elementsPerRegister === 1 ? 0 : run.rows * run.columns;
    const isUpright = run.rows > 1;
    const namesEachPart = parts <= (isUpright ? 4 : 8);
    const hasPartsBeside = isUpright && namesEachPart;
    const width = run.columns * cellWidth - 1 - (hasPartsBeside ? PART_WIDTH : 0);
    const middle = y + (run.rows * cellHeight) / 2;
    const labelY = parts === 0 || hasPartsBeside ? middle : middle - 5;

    const alpha = this.isBright(cell) ? 1 : 0.42;
    context.globalAlpha = alpha;
    context.fillStyle = this.ink.text;
    const thread = `T${picture.threadOf[cell]} `;
    const name = shorten(registerOf(picture, cell).name, width - thread.length * CHARACTER_WIDTH);
    const joint = x + (width + (thread.length - name.length) * CHARACTER_WIDTH) / 2;
    this.write(thread, joint, labelY, fonts.thread, "right");
    this.write(name, joint, labelY, fonts.label, "left");

    context.globalAlpha = alpha * 0.78;
    if (!namesEachPart) {
      const range = picture.bits === 1 ? "bits 0–31" : `0–${parts - 1}`;
      this.write(range, x + width / 2, middle + 6, fonts.small);
      return;
    }
    for (let index = 0; index < parts; index++) {
      const part = partOf(picture, cell + index * (isUpright ? picture.columns : 1));
      const text = picture.elementsPerRegister === 2 ? ["lo", "hi"][part] : String(part);
      if (isUpright) this.write(text, x + width + PART_WIDTH / 2 - 1, y + (index + 0.5) * cellHeight, fonts.small);
      else this.write(text, x + (index + 0.5) * cellWidth - 0.5, middle + 6, fonts.small);
    }
  }

  private labelTile(cell: number, x: number, y: number): void {
    const { context } = this;
    const { picture, geometry, lit } = this.scene;
    const { tile, cellWidth, cellHeight } = geometry;
    const [width, height] = [tile.columns * cellWidth, tile.rows * cellHeight];
    const names = new Set([0, 1].map((offset) => registerOf(picture, cell + offset).name));
    context.fillStyle = this.ink.text;
    for (const [index, name] of [...names].entries()) {
      context.globalAlpha = !lit || name === lit.register?.name ? 1 : 0.42;
      const offset = (index - (names.size - 1) / 2) * 12;
      this.write(shorten(name, width), x + width / 2, y + height / 2 + offset, this.fonts.label);
    }
  }

  private divideTiles(): void {
    const { context, ink } = this;
    const { picture, geometry } = this.scene;
    const { tile, isOverview, cellWidth, cellHeight } = geometry;
    context.globalAlpha = isOverview ? 1 : 0.75;
    context.fillStyle = isOverview ? ink.surface : ink.muted;
    for (let row = tile.rows; row < picture.rows; row += tile.rows) {
      this.fill(this.x(0), this.y(row) - 1, picture.columns * cellWidth - 1, 1);
    }
    for (let column = tile.columns; column < picture.columns; column += tile.columns) {
      this.fill(this.x(column) - 1, this.y(0), 1, picture.rows * cellHeight - 1);
    }
  }

  /** C and D, like the two sides of a transposition, show the same element in the same place. */
  private markCell(): void {
    const { picture, panel, geometry, lit, isDark } = this.scene;
    const { run, cellWidth, cellHeight } = geometry;
    if (!lit?.cell || String(lit.cell.picture.axes) !== String(picture.axes)) return;
    const row = Math.floor(lit.cell.index / picture.columns) - panel * picture.rows;
    const column = lit.cell.index % picture.columns;
    if (row < 0 || row >= picture.rows) return;
    const [rowInBox, columnInBox] = [row % run.rows, column % run.columns];
    const [x, y] = [this.x(column - columnInBox), this.y(row - rowInBox)];
    const thread = picture.threadOf[lit.cell.index];
    this.markedBox = lit.cell.index - rowInBox * picture.columns - columnInBox;
    this.context.globalAlpha = 1;
    this.context.fillStyle = this.ink.surface;
    this.fill(x, y, run.columns * cellWidth, run.rows * cellHeight);
    this.context.fillStyle = threadColour(thread, picture.threads, isDark, true);
    this.fill(this.x(column), this.y(row), cellWidth, cellHeight);
    this.outlineBox(x, y, 2);
  }

  private outlineThread(): void {
    const { picture, geometry, lit } = this.scene;
    if (lit?.thread === undefined) return;
    this.forEachBlock(geometry.run, (cell, x, y) => picture.threadOf[cell] === lit.thread && this.outlineBox(x, y, 1));
  }

  private outlineBox(x: number, y: number, lineWidth: number): void {
    const { context } = this;
    const { run, cellWidth, cellHeight } = this.scene.geometry;
    const width = Math.round(x + run.columns * cellWidth) - Math.round(x);
    context.strokeStyle = this.ink.text;
    context.lineWidth = lineWidth;
    const grown = lineWidth - 1;
    context.strokeRect(Math.round(x) - lineWidth / 2, y - lineWidth / 2, width + grown, run.rows * cellHeight + grown);
  }

  private columnAxis(): void {
    const { picture, geometry } = this.scene;
    const { cellWidth, top, tile, run, isOverview } = geometry;
    const step = isOverview ? tile.columns : cellWidth >= 15 ? 1 : run.columns;
    this.context.fillStyle = this.ink.muted;
    for (let column = 0; column < picture.columns; column += step) {
      const [x, align] = step === 1 ? [this.x(column + 0.5), "center" as const] : [this.x(column), "left" as const];
      this.write(String(column), x, top - 7, this.fonts.small, align);
    }
  }

  private rowAxis(): void {
    const { context, fonts, ink } = this;
    const { picture, panel, geometry, lit, isDark, scrollLeft } = this.scene;
    const { left, height, cellHeight, tile, run, isOverview } = geometry;
    if (scrollLeft > 0) context.clearRect(0, 0, left - 1, height);
    const step = isOverview ? tile.rows : cellHeight >= 11 ? 1 : run.rows;
    for (let row = 0; row < picture.rows; row += step) {
      const y = step === 1 ? this.y(row + 0.5) : this.y(row) + 5;
      context.fillStyle = ink.muted;
      this.write(String(row), left - 5, y, fonts.small, "right");
      if (!picture.hasRowAddresses) continue;

      const supplier = panel * picture.rows + row;
      const litSupplier = lit?.cell ? Math.floor(lit.cell.index / picture.columns) : lit?.thread;
      context.globalAlpha = litSupplier === undefined || supplier === litSupplier ? 1 : 0.42;
      context.fillStyle = threadColour(supplier, picture.threads, isDark, supplier === litSupplier);
      const tagHeight = Math.min(15, cellHeight - 1);
      this.fill(0, y - (tagHeight + 1) / 2, 35, tagHeight);
      context.fillStyle = ink.text;
      this.write(`[T${supplier}]`, 17.5, y, fonts.label);
      context.globalAlpha = 1;
    }
    if (!isOverview) return;
    const warps = picture.threads / WARP_THREADS;
    context.rotate(-Math.PI / 2);
    for (let warp = 0; warp < warps; warp++) {
      this.write(`warp ${warp}`, -this.y(((warp + 0.5) * picture.rows) / warps), 7, fonts.label);
    }
  }
}

/** Keeps the end of a name, which is what tells registers apart. */
function shorten(name: string, width: number): string {
  const fitting = Math.floor(width / CHARACTER_WIDTH);
  return name.length <= fitting ? name : `…${name.slice(1 - fitting)}`;
}
