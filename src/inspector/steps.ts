// What a capture holds.
import type { LinkedProgram } from "../../agal/link.ts";
import type { Stage } from "../../agal/registers.ts";
import type { ClearValues } from "../webgl/descriptors.ts";
import type { Changes, Picture } from "./picture.ts";
import type { PixelCensus } from "./pixels.ts";
import type { Settings } from "./settings.ts";
import type { TriangleCensus } from "./triangles.ts";

/** What became of a draw that changed no colour. */
export interface Fate {
  triangles(): TriangleCensus;
  readonly pixels: PixelCensus;
  /** At a pixel that passed every test: the shader's colour and the target's, as words of a picture. */
  readonly colours?: { readonly x: number; readonly y: number; readonly given: number; readonly stored: number };
}

export interface Pictures {
  readonly picture: Picture;
  /** The same target before the step, if an earlier step shows it. */
  readonly before?: Picture;
}

export interface Detail extends Pictures {
  readonly changes: Changes | undefined;
  readonly constants: Readonly<Record<Stage, Float32Array>>;
  readonly fate: Fate | undefined;
}

export interface Clear {
  readonly kind: "clear";
  readonly values: Readonly<ClearValues>;
  readonly mask: number;
  readonly hasDepthAndStencil: boolean;
  /** If Molehill cleared in the program's place: Flash's error for the clear that was missing. */
  readonly supplied: string | undefined;
}

export interface Draw {
  readonly kind: "draw";
  /** Draws with equal settings share one object. */
  readonly settings: Settings;
  readonly linked: LinkedProgram | undefined;
  readonly firstIndex: number;
  readonly triangles: number;
  readonly instances: number;
  /** Flash's error, if the draw was refused. */
  readonly refusal: string | undefined;
  /** Flash's errors that `lenient` let through. */
  readonly forgiven: readonly string[];
  /** Whether any pixel passed its tests. For a draw with no detail, this becomes known after the capture. */
  passed: boolean | undefined;
}

export type Step = (Clear | Draw) & { readonly target: string; readonly detail: Detail | undefined };

export interface Capture {
  /** How many frames the context had presented before this one. */
  readonly frame: number;
  readonly steps: readonly Step[];
  /** `open` is a frame that is still being recorded. */
  readonly end: "present" | "error" | "limit" | "unpresented" | "open";
  /** Flash's error for the latest clear or present that was refused. */
  readonly refusal: string | undefined;
  /** Whether a step has all that another capture could give it. */
  isDetailed(index: number): boolean;
}
