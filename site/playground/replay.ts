import {
  evaluate,
  type FragmentResult,
  type Inputs,
  type TraceStep,
  type Vector4,
  type VertexResult,
} from "molehill/agal";
import { MeshData } from "../../ports/common/MeshData.ts";
import { ATTRIBUTES } from "./assets.ts";
import { constantsAt, HEIGHT, numberOf, WIDTH } from "./constants.ts";
import type { Frame } from "./Preview.ts";

/** One vertex or pixel, run again in the interpreter. */
export interface Run {
  /** The registers that it reads directly, before any instruction. */
  readonly inputs: Record<string, readonly number[]>;
  readonly trace: readonly TraceStep[];
  /** Where it is in the picture, in pixels. */
  readonly place: readonly [x: number, y: number];
  readonly result: VertexResult | FragmentResult;
}

export type PixelRun = Run & { readonly result: FragmentResult };

/** Where GPUs take their four samples, from a pixel's centre, for a picture that is stored either way up. */
const SAMPLE_PLACES = [-3, -1, 1, 3].flatMap((eighths) => {
  const other = 4 - Math.abs(eighths);
  return [other, -other].map((down) => [eighths / 8, down / 8]);
});

function constantsByName(names: readonly string[], bank: Float32Array): Run["inputs"] {
  return Object.fromEntries(names.map((name) => [name, [...bank.subarray(4 * numberOf(name)).subarray(0, 4)]]));
}

function toPixels([x, y, , w]: Vector4): [number, number] {
  return [((x / w + 1) * WIDTH) / 2, ((1 - y / w) * HEIGHT) / 2];
}

/**
 * How much of each corner's clip position lies on the ray through a pixel's centre. All three are positive inside
 * the triangle; divided by their sum, they are the weights that interpolate with perspective.
 */
function cornerShares(corners: readonly Vector4[], column: number, row: number): number[] {
  const ray = [(2 * column + 1) / WIDTH - 1, 1 - (2 * row + 1) / HEIGHT, 0, 1];
  const volume = (a: readonly number[], b: readonly number[], c: readonly number[]): number =>
    a[0] * (b[1] * c[3] - b[3] * c[1]) - a[1] * (b[0] * c[3] - b[3] * c[0]) + a[3] * (b[0] * c[1] - b[1] * c[0]);
  const [a, b, c] = corners;
  return [volume(ray, b, c), volume(a, ray, c), volume(a, b, ray)].map((part) => part / volume(a, b, c));
}

function weigh(values: readonly number[], shares: readonly number[]): number {
  return values.reduce((sum, value, corner) => sum + value * shares[corner], 0);
}

/** A frame as the interpreter draws it, to find what happened at one place. */
export class Replay {
  readonly frame: Frame;
  readonly vertexCount: number;
  readonly #constants: ReturnType<typeof constantsAt>;
  readonly #vertices: VertexResult[];

  constructor(frame: Frame) {
    this.frame = frame;
    this.vertexCount = frame.mesh.vertices.length / MeshData.STRIDE;
    this.#constants = constantsAt(frame.constants, frame);
    this.#vertices = Array.from({ length: this.vertexCount }, (_, number) => this.#shadeVertex(number, false));
  }

  runVertex(number: number): Run {
    const { attributes, constants } = this.frame.built.translation.uses.vertex;
    const given = Object.entries(this.#attributesOf(number)).filter(([name]) => attributes.includes(name));
    const result = this.#shadeVertex(number, true);
    const inputs = { ...Object.fromEntries(given), ...constantsByName(constants, this.#constants.vertex) };
    return { inputs, trace: result.trace ?? [], place: toPixels(result.op), result };
  }

  /** The pixel of the triangle that shows; or, if all of them were killed there, of the nearest. */
  runPixel(x: number, y: number): PixelRun | undefined {
    return this.#layersAt(x, y)[0]?.run;
  }

  /** Whether some part of a pixel shows another triangle than its centre does, or none. */
  isOnEdge(x: number, y: number): boolean {
    const shownAt = (right: number, down: number): string | undefined => {
      const [layer] = this.#layersAt(x, y, right, down);
      return layer && !layer.run.result.killed ? layer.triangle.join() : undefined;
    };
    const centre = shownAt(0, 0);
    return SAMPLE_PLACES.some(([right, down]) => shownAt(right, down) !== centre);
  }

  /** The vertex nearest to a pixel: of the triangle there, or failing that of the whole model. */
  vertexNear(x: number, y: number): number {
    const distance = (number: number): number => {
      const [column, row] = toPixels(this.#vertices[number].op);
      return Math.hypot(column - x, row - y);
    };
    const candidates = this.#layersAt(x, y)[0]?.triangle ?? [...this.#vertices.keys()];
    return candidates.reduce((best, number) => (distance(number) < distance(best) ? number : best));
  }

  #attributesOf(number: number): Record<`va${number}`, number[]> {
    const lanes = ATTRIBUTES.map(({ offset, length }) => {
      const start = number * MeshData.STRIDE + offset;
      return [...this.frame.mesh.vertices.slice(start, start + length), ...[0, 0, 0, 1].slice(length)];
    });
    return Object.fromEntries(lanes.map((values, slot) => [`va${slot}`, values]));
  }

  #shadeVertex(number: number, trace: boolean): VertexResult {
    const { text, version } = this.frame.built;
    const inputs = { ...this.#attributesOf(number), vc0: this.#constants.vertex };
    return evaluate("vertex", text.vertex, inputs, { version, trace });
  }

  #shadePixel(corners: readonly VertexResult[], x: number, y: number): PixelRun {
    const { built, textures } = this.frame;
    const { varyings, constants } = built.translation.uses.fragment;
    const positions = corners.map(({ op }) => op);
    const interpolate = (name: string, column: number, row: number): number[] => {
      const shares = cornerShares(positions, column, row);
      const lanesOf = (lane: number): number[] => corners.map((corner) => corner[name as `v${number}`][lane]);
      return [0, 1, 2, 3].map((lane) => weigh(lanesOf(lane), shares) / weigh([1, 1, 1], shares));
    };
    const given: Inputs = Object.fromEntries([
      ["fc0", this.#constants.fragment],
      ...varyings.map((name) => [name, (column: number, row: number) => interpolate(name, column, row)]),
      ...textures,
    ]);
    const options = { version: built.version, trace: true, pixel: [x, y] } as const;
    const result = evaluate("fragment", built.text.fragment, given, options);
    const inputs = {
      ...Object.fromEntries(varyings.map((name) => [name, interpolate(name, x, y)])),
      ...constantsByName(constants, this.#constants.fragment),
    };
    return { inputs, trace: result.trace ?? [], place: [x + 0.5, y + 0.5], result };
  }

  /** The triangles over a point near a pixel's centre, the one that shows first. */
  #layersAt(x: number, y: number, right: number = 0, down: number = 0): { triangle: number[]; run: PixelRun }[] {
    const { indices } = this.frame.mesh;
    const layers = [];
    for (let first = 0; first < indices.length; first += 3) {
      const triangle = indices.slice(first, first + 3);
      const corners = triangle.map((number) => this.#vertices[number]);
      const positions = corners.map(({ op }) => op);
      const shares = cornerShares(positions, x + right, y + down);
      const depth = weigh(
        positions.map(([, , z]) => z),
        shares,
      );
      if (!(shares.every((share) => share >= 0) && depth >= 0 && depth <= 1)) continue;
      const run = this.#shadePixel(corners, x, y);
      // Depths run from 0 to 1, so this puts every killed pixel behind the others.
      layers.push({ triangle, run, order: run.result.killed ? 2 + depth : (run.result.fd ?? depth) });
    }
    return layers.sort((a, b) => a.order - b.order);
  }
}
