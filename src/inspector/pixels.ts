import type { LinkedProgram } from "../../agal/link.ts";
import type { Core } from "../flash/display3D/context/Core.ts";
import { type DrawCall, type Trial, tryDraw } from "../webgl/probe.ts";
import * as packed from "../webgl/RasterState.ts";
import { BLEND_FACTORS, COMPARE_MODES } from "../webgl/vocabulary.ts";
import { readColor } from "./picture.ts";

/** The stages that can remove a pixel. */
export type Test = "scissor" | "stencil" | "depth" | "kil";

export interface PixelCensus {
  /** How many pass every test. */
  readonly passed: number;
  /** The one among them that is covered best, counting row by row. */
  readonly sample: number;
  /** If none pass: how many each test removed of those that the tests before it left. */
  readonly removed: ReadonlyMap<Test, number>;
}

const WHITE = 0xffffffff;
const NO_DEPTH_TEST = packed.packDepth(false, COMPARE_MODES.always);

function withoutKil(linked: LinkedProgram): LinkedProgram {
  const { program } = linked.fragment;
  const instructions = program.instructions.filter(({ opcode }) => opcode !== "kil");
  return { ...linked, fragment: { ...linked.fragment, program: { ...program, instructions } } };
}

function testsOf({ state: { raster, target } }: Core, linked: LinkedProgram): Test[] {
  const isTest = (mode: number): boolean => target.depthAndStencil && packed.compareOf(mode) !== COMPARE_MODES.always;
  const isOn: Record<Test, boolean> = {
    scissor: raster.scissor.width > 0,
    stencil: isTest(raster.front) || isTest(raster.back),
    depth: isTest(raster.depth),
    kil: linked.fragment.program.instructions.some(({ opcode }) => opcode === "kil"),
  };
  return (Object.keys(isOn) as Test[]).filter((test) => isOn[test]);
}

/** The current draw with only some of its tests, and with no writes but its plain colour. */
function rasterWith({ state: { raster: real } }: Core, tests: readonly Test[]): packed.RasterState {
  const raster = new packed.RasterState();
  raster.culledFace = real.culledFace;
  raster.depth = tests.includes("depth") ? packed.packDepth(false, packed.compareOf(real.depth)) : NO_DEPTH_TEST;
  if (tests.includes("scissor")) Object.assign(raster.scissor, real.scissor);
  if (tests.includes("stencil")) {
    raster.front = packed.compareOf(real.front);
    raster.back = packed.compareOf(real.back);
    raster.reference = real.reference;
  }
  return raster;
}

function paint(core: Core, call: DrawCall, trial: Trial): Uint32Array {
  return tryDraw(core.device, core.state, call, trial, (texture) => readColor(core.device, texture, 0));
}

/** Call it before the draw, which may change the depths and the stencil that it is tested against. */
export function countPixels(core: Core, call: DrawCall, linked: LinkedProgram): PixelCensus {
  const tests = testsOf(core, linked);
  const passing = (testCount: number): { passed: number; sample: number } => {
    const applied = tests.slice(0, testCount);
    const raster = rasterWith(core, applied);
    raster.blend = packed.packBlend(BLEND_FACTORS.zero, BLEND_FACTORS.zero);
    const skipsKil = tests.includes("kil") && !applied.includes("kil");
    const pixels = paint(core, call, { raster, linked: skipsKil ? withoutKil(linked) : undefined });
    let [passed, sample] = [0, 0];
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== WHITE) passed++;
      if (pixels[at] < pixels[sample]) sample = at;
    }
    return { passed, sample };
  };

  const whole = passing(tests.length);
  if (whole.passed > 0) return { ...whole, removed: new Map() };
  const left: number[] = [];
  while (left.length < tests.length && left.at(-1) !== 0) left.push(passing(left.length).passed);
  const removed = left.map((count, at) => [tests[at], count - (left[at + 1] ?? 0)] as const);
  return { ...whole, removed: new Map(removed.filter(([, count]) => count > 0)) };
}

/** The colour that the fragment shader gives a pixel, before blending. Call it after the draw. */
export function shadePixel(core: Core, call: DrawCall, pixel: number): number {
  const raster = rasterWith(core, ["depth"]);
  // The triangle that won is the one whose depth is stored by now.
  if (packed.writesDepth(core.state.raster.depth)) raster.depth = packed.packDepth(false, COMPARE_MODES.equal);
  return paint(core, call, { raster })[pixel];
}
