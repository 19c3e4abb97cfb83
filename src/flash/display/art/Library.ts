import type * as format from "../../../art/format.ts";
import type { Art, ArtSymbol, Id, Look } from "../../../art/format.ts";
import { Sound } from "../../media/Sound.ts";
import type { Clip } from "../../media/sound/Clip.ts";
import { Video } from "../../media/Video.ts";
import type { Class } from "../../system/link.ts";
import { StaticText } from "../../text/StaticText.ts";
import { TextField } from "../../text/TextField.ts";
import { TextFormat } from "../../text/TextFormat.ts";
import { Bitmap } from "../Bitmap.ts";
import { BitmapData } from "../BitmapData.ts";
import { DisplayObject } from "../DisplayObject.ts";
import { MorphShape } from "../MorphShape.ts";
import { MovieClip } from "../MovieClip.ts";
import { Shape } from "../Shape.ts";
import { SimpleButton } from "../SimpleButton.ts";
import { Sprite } from "../Sprite.ts";
import { Playhead } from "../timeline/Playhead.ts";
import type { Content } from "../tree/Content.ts";
import { constructRoot } from "../tree/root.ts";
import { fillButton } from "./buttons.ts";
import { ClipPerformance } from "./ClipPerformance.ts";
import { boundsOfBox, drawFigure, figureOfText, mix } from "./figures.ts";
import { applyLook } from "./looks.ts";
import { Reel } from "./Reel.ts";
import { Soundtrack } from "./Soundtrack.ts";

const FULL_MORPH = 0xffff;

/** What a Library needs from outside: its files, decoded, and the classes that are linked to its symbols. */
export interface Supplies {
  bitmap(symbol: format.BitmapSymbol): BitmapData;
  sound(file: string): Clip;
  classNamed(name: string): Class | undefined;
}

/** Makes display objects of one SWF's symbols. What its instances can share is worked out once. */
export class Library {
  readonly soundtrack: Soundtrack = new Soundtrack((id) => this.#sound(id));
  readonly #art: Art;
  readonly #supplies: Supplies;
  readonly #names: Map<Id, string[]> = new Map();
  readonly #shared: Map<string, unknown> = new Map();

  constructor(art: Art, supplies: Supplies) {
    this.#art = art;
    this.#supplies = supplies;
    for (const [name, id] of Object.entries(art.names)) this.#names.set(id, [...(this.#names.get(id) ?? []), name]);
  }

  /** Makes an instance of a symbol's class. `attach` gets it before any of that class's own code runs. */
  make(id: Id, attach: (object: DisplayObject) => void): DisplayObject {
    const symbol = this.#art.symbols[id];
    const linked = this.#names
      .get(id)
      ?.map((name) => this.#supplies.classNamed(name))
      .findLast(Boolean);
    const base = { clip: MovieClip, button: SimpleButton, bitmap: Bitmap }[symbol.kind as string];
    if (!base) {
      const object = this.#makePlain(symbol);
      attach(object);
      return object;
    }
    const isShown = linked?.prototype instanceof DisplayObject;
    return constructRoot((isShown ? linked : base) as new () => DisplayObject, (object) => {
      object.$link = () => this.fill(object, id, isShown ? undefined : linked);
      attach(object);
    });
  }

  /** Gives an object that is being constructed its symbol's contents. A bitmap's pixels may have a class too. */
  fill(object: DisplayObject, id: Id, pixelsClass?: Class): void {
    const symbol = this.#art.symbols[id];
    if ("grid" in symbol && symbol.grid) object.$effects.scale9Grid = boundsOfBox(symbol.grid);
    if (symbol.kind === "clip" && object instanceof Sprite) this.#fillClip(object, id, symbol);
    else if (symbol.kind === "button" && object instanceof SimpleButton) fillButton(object, symbol, this);
    else if (symbol.kind === "bitmap" && object instanceof Bitmap) {
      const isPixels = pixelsClass?.prototype instanceof BitmapData;
      object.bitmapData = isPixels ? new (pixelsClass as typeof BitmapData)(1, 1) : this.bitmap(id).clone();
    } else object.$content ??= this.#contentOf(id, 0);
  }

  /** Takes an object from one look to another. A timeline may also swap the symbol that a drawing shows. */
  restyle(object: DisplayObject, look: Look & { symbol: Id }, before: Look & { symbol?: Id }): void {
    const isSameDrawing = look.symbol === before.symbol && look.ratio === before.ratio;
    if (isSameDrawing && !(object instanceof TextField)) {
      applyLook(object, look, before);
      return;
    }
    const symbol = this.#art.symbols[look.symbol];
    const isDrawing = object instanceof Shape || object instanceof MorphShape || object instanceof StaticText;
    if (isDrawing && (look.symbol !== before.symbol || (symbol.kind === "morph" && look.ratio !== before.ratio))) {
      object.$content = this.#contentOf(look.symbol, look.ratio ?? 0) ?? object.$content;
      if (object instanceof StaticText && symbol.kind === "text") object.$text = symbol.text;
    }
    if (object instanceof Bitmap && symbol.kind === "bitmap" && before.symbol && look.symbol !== before.symbol) {
      object.bitmapData = this.bitmap(look.symbol).clone();
    }
    applyLook(object, look, before, symbol.kind === "field" ? symbol.bounds : undefined);
  }

  /** The original, which no code may get hold of. */
  bitmap(id: Id): BitmapData {
    return this.#once(id, () => this.#supplies.bitmap(this.#art.symbols[id] as format.BitmapSymbol));
  }

  #sound(id: Id): Sound | null {
    const { file } = this.#art.symbols[id] as { file?: string };
    if (!file) return null;
    const sound = new Sound();
    sound.$take(this.#supplies.sound(file));
    return sound;
  }

  #makePlain(symbol: ArtSymbol): DisplayObject {
    if (symbol.kind === "video") return new Video(symbol.width, symbol.height);
    if (symbol.kind !== "field") return new ({ morph: MorphShape, text: StaticText }[symbol.kind as string] ?? Shape)();
    const [, , width, height] = symbol.bounds;
    const defaultTextFormat = Object.assign(new TextFormat(), symbol.format);
    return Object.assign(new TextField(), { width, height, defaultTextFormat }, symbol.settings);
  }

  #fillClip(clip: Sprite, id: Id, symbol: format.ClipSymbol): void {
    const performance = new ClipPerformance(
      clip,
      this.#once(id, () => new Reel(symbol)),
      this,
    );
    const playhead = new Playhead(clip, performance);
    if (!(clip instanceof MovieClip || clip.$loaderInfo)) playhead.stop();
    if (!clip.$defersChildren) performance.build();
  }

  #contentOf(id: Id, ratio: number): Content | null {
    const symbol = this.#art.symbols[id];
    const draw = (key: string, figure: () => format.Figure): Content =>
      this.#once(key, () => drawFigure(figure(), (bitmap) => this.bitmap(bitmap)));
    const glyphOf = (glyph: Id): format.Path => (this.#art.symbols[glyph] as { path: format.Path }).path;
    if (symbol.kind === "shape") return draw(id, () => symbol);
    if (symbol.kind === "text") return draw(id, () => figureOfText(symbol, glyphOf));
    if (symbol.kind === "morph") return draw(`${id} ${ratio}`, () => mix(symbol.from, symbol.to, ratio / FULL_MORPH));
    return null;
  }

  #once<Value>(key: string, make: () => Value): Value {
    if (!this.#shared.has(key)) this.#shared.set(key, make());
    return this.#shared.get(key) as Value;
  }
}
