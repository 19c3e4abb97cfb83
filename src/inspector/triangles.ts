import { writeProgram } from "../../agal/bytecode/write.ts";
import { evaluate, type Inputs, type Vector4 } from "../../agal/interpreter/index.ts";
import type { LinkedProgram } from "../../agal/link.ts";
import { OPCODES } from "../../agal/opcodes.ts";
import { bitsOf } from "../../agal/registers.ts";
import type { Core } from "../flash/display3D/context/Core.ts";
import { type DrawCall, readStream } from "../webgl/probe.ts";
import type { Settings } from "./settings.ts";

/** The interpreter runs on the page's own thread. */
const MAX_TRIANGLES = 20_000;

/** A division by zero gives the largest float, as in Direct3D 9. */
const INFINITE = 3e38;

/** How far a point in clip space is inside each wall of the view. */
const WALLS = {
  behind: ([, , , w]: Vector4): number => w,
  near: ([, , z]: Vector4): number => z,
  far: ([, , z, w]: Vector4): number => w - z,
  left: ([x, , , w]: Vector4): number => w + x,
  right: ([x, , , w]: Vector4): number => w - x,
  above: ([, y, , w]: Vector4): number => w - y,
  below: ([, y, , w]: Vector4): number => w + y,
};

/** What keeps a triangle from being turned into pixels. */
export type Removal = "nan" | "degenerate" | keyof typeof WALLS | "culled";

export interface TriangleCensus {
  /** The first so many of the draw. */
  readonly examined: number;
  /** With the `op` of each corner of the first one that was removed in that way. */
  readonly removed: ReadonlyMap<Removal, { count: number; readonly corners: readonly Vector4[] }>;
}

/** Sutherland and Hodgman's clipping, against one wall. */
function clip(polygon: readonly Vector4[], inside: (point: Vector4) => number): Vector4[] {
  return polygon.flatMap((from, at) => {
    const to = polygon[(at + 1) % polygon.length];
    const [a, b] = [inside(from), inside(to)];
    const kept = a >= 0 ? [from] : [];
    if (a >= 0 !== b >= 0) kept.push(from.map((value, lane) => value + ((to[lane] - value) * a) / (a - b)) as Vector4);
    return kept;
  });
}

function findRemoval(corners: readonly Vector4[], { culling, wireframe }: Settings): Removal | undefined {
  if (!corners.every((corner) => corner.every((lane) => Math.abs(lane) < INFINITE))) return "nan";
  const [[ax, ay, , aw], [bx, by, , bw], [cx, cy, , cw]] = corners;
  // Positive if the corners run anticlockwise on screen, even where some are behind the eye.
  const turn = ax * (by * cw - bw * cy) - ay * (bx * cw - bw * cx) + aw * (bx * cy - by * cx);
  if (turn === 0 && !wireframe) return "degenerate";
  let polygon = corners;
  for (const [wall, inside] of Object.entries(WALLS)) {
    polygon = clip(polygon, inside);
    if (polygon.length === 0) return wall as Removal;
  }
  if (!wireframe && (culling === "frontAndBack" || culling === (turn < 0 ? "front" : "back"))) return "culled";
}

/** Copies what the vertices of a draw depend on, and returns a function that runs them when it is first called. */
export function holdTriangles(
  core: Core,
  call: DrawCall,
  linked: LinkedProgram,
  settings: Settings,
): () => TriangleCensus {
  const { state, device } = core;
  const { program, attributes, constantCount } = linked.vertex;
  const examined = Math.min(call.triangles * (call.instances || 1), MAX_TRIANGLES);
  const indices = call.indices.values.slice(call.first, call.first + 3 * Math.min(call.triangles, examined));
  const { lowest, highest } = call.indices.range(call.first, indices.length);
  const constants: Inputs = constantCount > 0 ? { vc0: state.vertexConstants.values.slice(0, 4 * constantCount) } : {};

  const streams = bitsOf(attributes).map((slot) => {
    const stream = state.streams[slot];
    const { divisor = 0 } = stream.buffer?.$gpu ?? {};
    const [first, count] = divisor
      ? [0, Math.ceil(examined / call.triangles / divisor)]
      : [lowest, highest - lowest + 1];
    const values = stream.buffer && readStream(device.state, stream, first, count);
    const valueAt = (index: number, instance: number): ArrayLike<number> => {
      const at = 4 * (divisor ? Math.floor(instance / divisor) : index - first);
      return values?.subarray(at, at + 4) ?? [0, 0, 0, 1];
    };
    return { name: `va${slot}`, valueAt };
  });

  const takeCensus = (): TriangleCensus => {
    const tokens = program.instructions.map((each) => ({ ...each, code: OPCODES[each.opcode].code }));
    const bytes = writeProgram("vertex", program.version, tokens);
    const places = new Map<number, Vector4>();
    const placeOf = (index: number, iid: number): Vector4 => {
      const key = iid * 0x10000 + index;
      if (!places.has(key)) {
        const given = Object.fromEntries(streams.map(({ name, valueAt }) => [name, valueAt(index, iid)]));
        places.set(key, evaluate("vertex", bytes, { ...given, ...constants, iid }).op);
      }
      return places.get(key) as Vector4;
    };
    const removed = new Map<Removal, { count: number; corners: Vector4[] }>();
    for (let at = 0; at < 3 * examined; at += 3) {
      const instance = Math.floor(at / indices.length);
      const corners = [0, 1, 2].map((corner) => placeOf(indices[(at + corner) % indices.length], instance));
      const removal = findRemoval(corners, settings);
      if (!removal) continue;
      const tally = removed.get(removal) ?? { count: 0, corners };
      tally.count++;
      removed.set(removal, tally);
    }
    return { examined, removed };
  };
  let census: TriangleCensus | undefined;
  return () => (census ??= takeCensus());
}
