import { type Canvas2D, cssColor } from "../../../display/paint/canvas.ts";
import { Bounds } from "../../../display/tree/Bounds.ts";
import type { Content } from "../../../display/tree/Content.ts";
import { useFace } from "../../rich/measure.ts";
import type { TabStop } from "../TabStop.ts";
import type { Atom } from "./atoms.ts";

/** Where tabs stop once the TabStops have run out. */
const TAB_WIDTH = 48;

/** A hyphen lets a line end after it, and a script without spaces anywhere. */
const BREAKS_AFTER = /[-\u2010\u2013\u2014\u2e80-\u9fff\uff00-\uffef]/;

const isInk = ({ kind }: Atom): boolean => kind === "letter";

function mayBreakBetween(before: Atom, atom: Atom): boolean {
  if (atom.breaks !== "auto") return atom.breaks !== "none";
  return !isInk(before) || BREAKS_AFTER.test(before.text);
}

/** Where the text after the tab at `index` starts, if the pen is at `x`. */
function afterTab(atoms: readonly Atom[], index: number, x: number, stops: readonly TabStop[]): number {
  const stop = stops.find(({ position }) => position > x);
  if (!stop) return (Math.floor(x / TAB_WIDTH) + 1) * TAB_WIDTH;
  let width = 0;
  for (let i = index + 1; i < atoms.length && atoms[i].kind !== "tab" && atoms[i].kind !== "lineEnd"; i++) {
    if (stop.alignment === "decimal" && atoms[i].text === stop.decimalAlignmentToken) break;
    width += atoms[i].advance;
  }
  return Math.max(stop.position - width * (stop.alignment === "start" ? 0 : stop.alignment === "center" ? 0.5 : 1), x);
}

/** The atoms of one TextLine, placed along a baseline. */
export class Row implements Content {
  readonly atoms: readonly Atom[];
  /** Where each atom starts, and then where the last ends. */
  readonly edges: number[];
  /** Whether a word had to be cut. */
  readonly isEmergency: boolean = false;
  /** Without the spaces at the end. */
  readonly naturalWidth: number;
  readonly ascent: number;
  readonly descent: number;
  baseline: number = 0;
  /** How many atoms there are before the spaces at the end. */
  readonly #inked: number;

  /** Takes as many atoms from `first` on as fit, and at least one. */
  constructor(all: readonly Atom[], first: number, width: number, offset: number, stops: readonly TabStop[]) {
    const edges = [0];
    let [end, lastBreak] = [first, first];
    for (; end < all.length; end++) {
      const atom = all[end];
      const x = edges[end - first];
      if (end > first && all[end - 1].kind === "lineEnd") break;
      if (end > first && isInk(atom)) {
        if (mayBreakBetween(all[end - 1], atom)) lastBreak = end;
        if (atom.breaks === "all" || x + atom.advance > width + 1e-6) {
          this.isEmergency = lastBreak === first;
          if (!this.isEmergency) end = lastBreak;
          break;
        }
      }
      edges.push(atom.kind === "tab" ? afterTab(all, end, x + offset, stops) - offset : x + atom.advance);
    }
    this.atoms = all.slice(first, end);
    this.edges = edges.slice(0, end - first + 1);
    this.#inked = this.atoms.findLastIndex(isInk) + 1;
    this.naturalWidth = this.width;
    this.ascent = this.atoms.reduce((most, { look }) => Math.max(most, look.ascent - look.baselineShift), 0);
    this.descent = this.atoms.reduce((most, { look }) => Math.max(most, look.descent + look.baselineShift), 0);
  }

  get width(): number {
    return this.edges[this.#inked];
  }

  /** Widens the spaces between words until the row is `width` wide. */
  justify(width: number): void {
    const isGap = (atom: Atom, i: number): boolean => atom.kind === "space" && i < this.#inked;
    const extra = Math.max(width - this.width, 0) / this.atoms.filter(isGap).length;
    let shift = 0;
    this.atoms.forEach((atom, i) => {
      if (isGap(atom, i)) shift += extra;
      this.edges[i + 1] += shift;
    });
  }

  boundsOf(index: number): Bounds {
    const { ascent, descent, baselineShift } = this.atoms[index].look;
    const { [index]: left, [index + 1]: right } = this.edges;
    return Bounds.of(left, this.baseline + baselineShift - ascent, right - left, ascent + descent);
  }

  $bounds(): Bounds {
    return Bounds.of(0, this.baseline - this.ascent, this.width, this.ascent + this.descent);
  }

  /** Accents and slanted letters reach past the em square. */
  $overhang(): number {
    return (this.ascent + this.descent) / 2;
  }

  $paint(canvas: Canvas2D): void {
    const { atoms, edges } = this;
    const isJustified = this.width !== this.naturalWidth;
    canvas.direction = "ltr";
    for (let from = 0, to = 1; from < atoms.length; to++) {
      const { look } = atoms[from];
      const { kind } = atoms[to - 1];
      if (atoms[to]?.look === look && kind !== "tab" && !(isJustified && kind === "space")) continue;
      useFace(canvas, look.face);
      canvas.fillStyle = cssColor(look.color, look.alpha);
      const text = atoms.slice(from, to).map((atom) => atom.text);
      canvas.fillText(text.join(""), edges[from] + look.trackingLeft, this.baseline + look.baselineShift);
      from = to;
    }
  }
}
