/**
 * A SWF's symbols as plain data: what `art.json` holds. Ported projects keep that file, so a change that an older file
 * would not satisfy needs a new version. Lengths are pixels.
 */
export interface Art {
  version: 1;
  width: number;
  height: number;
  frameRate: number;
  /** The symbols that have a class name or an export name. */
  names: Record<string, Id>;
  symbols: Record<Id, ArtSymbol>;
}

/** The SWF's own number, "0" being the main timeline. A part of a symbol, such as a font's glyph, is "12-3". */
export type Id = string;

export type ArtSymbol =
  | ShapeSymbol
  | MorphSymbol
  | TextSymbol
  | FieldSymbol
  | ButtonSymbol
  | ClipSymbol
  | BitmapSymbol
  | FontSymbol
  | { kind: "glyph"; path: Path }
  | { kind: "video"; width: number; height: number }
  | { kind: "binary"; file: string }
  /** Without a file it is silent. */
  | { kind: "sound"; file?: string };

export type Box = [x: number, y: number, width: number, height: number];
export type Affine = [a: number, b: number, c: number, d: number, tx: number, ty: number];
/** Each from 0 to 255. */
export type Color = [red: number, green: number, blue: number, alpha: number];

export const rgbOf = ([red, green, blue]: Color): number => (red << 16) | (green << 8) | blue;

/** The arguments of `Graphics.drawPath`. */
export interface Path {
  commands: number[];
  data: number[];
}

export interface Gradient {
  type: "linear" | "radial";
  matrix: Affine;
  colors: Color[];
  ratios: number[];
  spread: string;
  interpolation: string;
  focus: number;
}

export type Paint =
  | { type: "solid"; color: Color }
  | { type: "bitmap"; bitmap: Id; matrix: Affine; repeat: boolean; smooth: boolean }
  | Gradient;

export interface Line {
  width: number;
  pixelHinting: boolean;
  scaleMode: string;
  caps: string;
  joints: string;
  miterLimit: number;
}

/** A path that is stroked if it has a line, and otherwise filled. */
export interface Part {
  paint: Paint;
  line?: Line;
  path: Path;
}

export interface Figure {
  bounds: Box;
  parts: Part[];
  nonZero?: boolean;
}

export interface ShapeSymbol extends Figure {
  kind: "shape";
}

/** The two figures differ only in their numbers. */
export interface MorphSymbol {
  kind: "morph";
  from: Figure;
  to: Figure;
}

/** Glyphs are drawn at a size of 1024. */
export interface GlyphRun {
  size: number;
  color: Color;
  y: number;
  glyphs: [glyph: Id, x: number][];
}

export interface TextSymbol {
  kind: "text";
  bounds: Box;
  matrix: Affine;
  text: string;
  runs: GlyphRun[];
}

export interface FieldSymbol {
  kind: "field";
  bounds: Box;
  /** Properties of its TextFormat. */
  format: Record<string, string | number | boolean>;
  /** Properties of the TextField, in the order in which to set them. */
  settings: Record<string, string | number | boolean>;
}

export interface BitmapSymbol {
  kind: "bitmap";
  file: string;
  transparent: boolean;
  /** A grey image of a JPEG's alpha, by which the JPEG's colours are already multiplied. */
  alpha?: string;
}

export interface FontSymbol {
  kind: "font";
  name: string;
  bold: boolean;
  italic: boolean;
  isCFF: boolean;
  /** Without a file it only names a font of the device. */
  file?: string;
}

/** A filter's class, and its properties in the order in which to set them. */
export interface Filter {
  type: "DropShadow" | "Blur" | "Glow" | "Bevel" | "GradientGlow" | "Convolution" | "ColorMatrix" | "GradientBevel";
  settings: Record<string, string | number | boolean | number[]>;
}

/** How a timeline or a button shows a symbol. */
export interface Look {
  matrix?: Affine;
  /** The arguments of a ColorTransform. */
  color?: number[];
  /** How far a morph has got, up to 65535. For other symbols it tells instances apart. */
  ratio?: number;
  filters?: Filter[];
  blendMode?: string;
  cacheAsBitmap?: boolean;
  visible?: boolean;
  opaqueBackground?: number | null;
}

/** With `isNew`, an object at a depth that is free. Otherwise what changes for the object that is there. */
export interface Placement extends Look {
  depth: number;
  isNew?: boolean;
  symbol?: Id;
  name?: string;
  /** The object is a mask for those above it, up to this depth. */
  masksTo?: number;
}

export interface SoundCue {
  sound: Id;
  /** "start" does nothing while the sound is playing, where "event" plays it once more. */
  sync: "event" | "start" | "stop";
  /** Milliseconds into the sound. */
  from: number;
  to?: number;
  loops: number;
  /** The peak of its envelope, from 0 to 1. */
  volume: number;
}

/** What differs from the frame before. Removals come first. */
export interface Frame {
  remove?: number[];
  place?: Placement[];
  sounds?: SoundCue[];
}

/** Frames count from 1. */
export interface ClipSymbol {
  kind: "clip";
  frames: Frame[];
  labels?: [frame: number, name: string][];
  scenes?: [frame: number, name: string][];
  /** Sounds that keep step with the frames from `first` to `last`. */
  streams?: { sound: Id; first: number; last: number }[];
  grid?: Box;
}

export type ButtonState = "upState" | "overState" | "downState" | "hitTestState";

export interface ButtonSymbol {
  kind: "button";
  trackAsMenu: boolean;
  /** Bottom first. */
  layers: (Look & { symbol: Id; states: ButtonState[] })[];
  /** By the type of the mouse event. */
  sounds?: Record<string, SoundCue>;
  grid?: Box;
}

/** How a Loader knows the bytes of a SWF that was ported: their number and their FNV-1a hash. */
export function fingerprintOf(file: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < file.length; i++) hash = Math.imul(hash ^ file[i], 0x01000193);
  return `${file.length}-${(hash >>> 0).toString(16)}`;
}

/** Whether a file starts with the bytes that have that fingerprint. */
export function startsAs(file: Uint8Array, fingerprint: string): boolean {
  const length = Number.parseInt(fingerprint, 10);
  return length <= file.length && fingerprintOf(file.subarray(0, length)) === fingerprint;
}
