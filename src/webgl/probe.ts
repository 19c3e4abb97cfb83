// What the inspector asks GL about a draw. None of it changes what the draw does.
import type { LinkedProgram } from "../../agal/link.ts";
import type { Device } from "./Device.ts";
import { type ClearValues, type DrawState, type Stream, Target } from "./descriptors.ts";
import type { GLState } from "./GLState.ts";
import type { GpuIndexBuffer } from "./GpuIndexBuffer.ts";
import { GpuProgram } from "./GpuProgram.ts";
import { GpuTexture } from "./GpuTexture.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import type { RasterState } from "./RasterState.ts";
import { CLEAR_COLOR, STREAM_FORMATS } from "./vocabulary.ts";

export interface DrawCall {
  readonly indices: GpuIndexBuffer;
  readonly first: number;
  readonly triangles: number;
  /** 0 for a plain draw. */
  readonly instances: number;
}

export interface Trial {
  /** It must write neither depth nor stencil, since it tests against the real ones. */
  readonly raster: RasterState;
  /** In place of the draw's own program. */
  readonly linked?: LinkedProgram;
}

const WHITE: ClearValues = { red: 1, green: 1, blue: 1, alpha: 1, depth: 1, stencil: 0 };

/** In milliseconds. WebGL answers a query only in a later task. */
const QUERY_INTERVAL = 50;

/** Makes a draw on a white stand-in for its target's colours, and returns what `read` finds there. */
export function tryDraw<Result>(
  device: Device,
  draw: DrawState,
  { indices, first, triangles, instances }: DrawCall,
  { raster, linked }: Trial,
  read: (texture: GpuTexture) => Result,
): Result {
  const { state } = device;
  const real = draw.target.textures[0] as GpuTexture;
  state.interrupt();
  device.targets.select(draw.target, false);

  const standIn = new GpuTexture(
    state,
    { width: real.width, height: real.height, levels: 1, cube: false },
    real.storage,
  );
  const target = Object.assign(new Target(), { outputCount: 1, antiAlias: draw.target.antiAlias });
  target.textures[0] = standIn;
  device.clear(target, WHITE, CLEAR_COLOR);
  // GL cannot copy into an antialiased depth buffer, so the real one is borrowed.
  const borrower = standIn.multisample ?? standIn;
  borrower.depth = (standIn.multisample ? real.multisample : real)?.depth ?? null;
  target.depthAndStencil = draw.target.depthAndStencil;

  const other = linked && new GpuProgram(state, linked);
  const program = other ? { $gpu: other } : draw.program;
  device.draw({ ...draw, changed: true, target, raster, program }, indices, first, 3 * triangles, instances);
  const result = read(standIn);
  borrower.depth = null;
  device.deleteTexture(standIn);
  other?.delete();
  return result;
}

/** Four numbers for each of `count` elements of a stream, from `first` on, as a vertex shader gets them. */
export function readStream(
  state: GLState,
  { buffer, offset, format }: Stream,
  first: number,
  count: number,
): Float32Array {
  const source = buffer?.$gpu as GpuVertexBuffer;
  const bytes = new Uint8Array((count - 1) * source.stride + 4 * (format || 1));
  state.interrupt();
  state.bindArrayBuffer(source.handle);
  state.gl.getBufferSubData(state.gl.ARRAY_BUFFER, first * source.stride + source.byteOffsetOf(offset), bytes);
  const floats = new Float32Array(bytes.buffer);
  return new Float32Array(4 * count).map((_, at) => {
    const [start, lane] = [(at >> 2) * source.stride, at & 3];
    if (format === STREAM_FORMATS.bytes4) return bytes[start + lane] / 255;
    return lane < format ? floats[start / 4 + lane] : Number(lane === 3);
  });
}

/** Finds out whether draws pass their tests anywhere. It reads no pixels, so it is cheap, but answers later. */
export class PassQueries {
  readonly #state: GLState;
  readonly #onAnswers: () => void;
  readonly #open: { query: WebGLQuery; answer: (passed: boolean) => void }[] = [];
  #current: WebGLQuery | undefined;

  constructor(state: GLState, onAnswers: () => void) {
    this.#state = state;
    this.#onAnswers = onAnswers;
  }

  begin(): void {
    this.#state.settle();
    const { gl } = this.#state;
    this.#current = gl.createQuery();
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, this.#current);
  }

  /** Does nothing if no query has begun. */
  end(answer: (passed: boolean) => void): void {
    if (!this.#current) return;
    this.#state.settle();
    this.#state.gl.endQuery(this.#state.gl.ANY_SAMPLES_PASSED);
    if (this.#open.push({ query: this.#current, answer }) === 1) this.#collectSoon();
    this.#current = undefined;
  }

  #collectSoon(): void {
    setTimeout(() => {
      const { gl } = this.#state;
      if (gl.isContextLost()) return;
      const isReady = gl.getQueryParameter(this.#open[this.#open.length - 1].query, gl.QUERY_RESULT_AVAILABLE);
      if (isReady === false) this.#collectSoon();
      else this.#collect(gl);
    }, QUERY_INTERVAL);
  }

  #collect(gl: WebGL2RenderingContext): void {
    for (const { query, answer } of this.#open.splice(0)) {
      answer(Boolean(gl.getQueryParameter(query, gl.QUERY_RESULT)));
      gl.deleteQuery(query);
    }
    this.#onAnswers();
  }
}
