import { element } from "../element.ts";
import { channelsOf, isSameColor } from "./picture.ts";
import type { Pictures } from "./steps.ts";

// Words as ImageData stores them: alpha, blue, green, red.
const OPAQUE = 0xff000000;
const RECOLOURED = 0xff54b4ff;
const STENCIL_ONLY = 0xfff2cd7f;
const STENCIL_ZERO = 0xff17110e;
const STENCIL_PALETTE = [0xffd9803a, 0xff5ad7ff, 0xff8bd963, 0xff7a6bff, 0xffffa6cf, 0xffe0e0e0, 0xffc8c84a];

const MAX_KEY_ENTRIES = 7;

function stencilColor(value: number): number {
  return value === 0 ? STENCIL_ZERO : STENCIL_PALETTE[(value - 1) % STENCIL_PALETTE.length];
}

function keyEntry(word: number, label: string): HTMLElement {
  const swatch = element("i");
  swatch.style.background = `rgb(${channelsOf(word).slice(0, 3)})`;
  return element("span", {}, swatch, label);
}

/** One way of showing a step's target. */
interface Lens {
  readonly name: string;
  /** Why it has nothing to show, if so. */
  lack(pictures: Pictures): string | undefined;
  colorAt(pictures: Pictures, x: number, y: number): number;
  key(pictures: Pictures): HTMLElement[];
}

const LENSES: readonly Lens[] = [
  {
    name: "Picture",
    lack: () => undefined,
    colorAt: ({ picture }, x, y) => picture.color[y][x] | OPAQUE,
    key: () => [],
  },
  {
    name: "Changed",
    lack: ({ before }) => (before ? undefined : "nothing before"),
    colorAt({ picture, before }, x, y) {
      const color = picture.color[y][x];
      if (!before || !isSameColor(color, before.color[y][x])) return RECOLOURED;
      const isMarked = before.stencil && picture.stencil && before.stencil[y][x] !== picture.stencil[y][x];
      return isMarked ? STENCIL_ONLY : ((color >> 2) & 0x3f3f3f) | OPAQUE;
    },
    key: () => [keyEntry(RECOLOURED, "colour"), keyEntry(STENCIL_ONLY, "stencil only")],
  },
  {
    name: "Stencil",
    lack: ({ picture }) => (picture.stencil ? undefined : "none"),
    colorAt: ({ picture }, x, y) => stencilColor(picture.stencil?.[y][x] ?? 0),
    key({ picture }) {
      const isPresent = new Uint8Array(256);
      for (const row of picture.stencil ?? []) for (const value of row) isPresent[value] = 1;
      const values = [...isPresent.keys()].filter((value) => isPresent[value]);
      const entries = values.slice(0, MAX_KEY_ENTRIES).map((value) => keyEntry(stencilColor(value), `${value}`));
      return values.length > MAX_KEY_ENTRIES ? [...entries, element("span", {}, "…")] : entries;
    },
  },
];

function paint(canvas: HTMLCanvasElement, lens: Lens, pictures: Pictures | undefined): void {
  // Setting the size also wipes it.
  canvas.width = pictures?.picture.width ?? canvas.width;
  canvas.height = pictures?.picture.height ?? canvas.height;
  if (!pictures || lens.lack(pictures)) return;
  const { width, height } = canvas;
  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) words[y * width + x] = lens.colorAt(pictures, x, y);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** The target after a step, the pixels that the step changed, and the stencil. Pressing one enlarges it. */
export class PictureView {
  readonly element: HTMLElement = element("div", { className: "pictures" });
  readonly #probe: HTMLElement = element("p", { className: "probe" });
  readonly #views: { lens: Lens; canvas: HTMLCanvasElement; caption: HTMLElement; button: HTMLElement }[];
  #pictures: Pictures | undefined;

  constructor() {
    this.#views = LENSES.map((lens) => {
      const canvas = element("canvas", { onpointermove: (event) => this.#showPixel(canvas, event) });
      const caption = element("span", { className: "caption" });
      const button = element("button", { type: "button", name: lens.name }, canvas, caption);
      button.onclick = () => this.#enlarge(button);
      return { lens, canvas, caption, button };
    });
    this.element.append(...this.#views.map(({ button }) => button), this.#probe);
    this.#enlarge(this.#views[0].button);
  }

  show(pictures: Pictures | undefined): void {
    this.#pictures = pictures;
    this.#probe.textContent = pictures ? "Point at a pixel to read it." : "";
    for (const { lens, canvas, caption } of this.#views) {
      paint(canvas, lens, pictures);
      const lack = pictures && lens.lack(pictures);
      caption.replaceChildren(
        lack ? `${lens.name}: ${lack}` : lens.name,
        ...(pictures && !lack ? lens.key(pictures) : []),
      );
    }
  }

  #enlarge(chosen: HTMLElement): void {
    for (const { button } of this.#views) button.ariaPressed = String(button === chosen);
  }

  #showPixel(canvas: HTMLCanvasElement, { offsetX, offsetY }: PointerEvent): void {
    const x = Math.floor((offsetX / canvas.clientWidth) * canvas.width);
    const y = Math.floor((offsetY / canvas.clientHeight) * canvas.height);
    const picture = this.#pictures?.picture;
    const color = picture?.color[y]?.[x];
    if (!picture || color === undefined) return;
    const stencil = picture.stencil ? `, stencil ${picture.stencil[y][x]}` : "";
    this.#probe.textContent = `x ${x}, y ${y}: colour (${channelsOf(color).join(", ")})${stencil}`;
  }
}
