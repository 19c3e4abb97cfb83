/** The width and height of every back buffer: small, so that filling pixels does not hide the cost of the calls. */
export const SIZE = 128;

/** The GL behind a contender. */
export interface Surface {
  readonly gl: WebGL2RenderingContext;
  readonly topDown: boolean;
  /** Reads a corner of the last frame, which waits for GL to finish it. */
  read(size: number, pixels: Uint8Array): void;
  /** Plays a frame, for a contender that has a frame loop of its own. */
  play?(draw: (frame: number) => void, frame: number): void;
}

export function createCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
}

export function canvasSurface(canvas: HTMLCanvasElement, topDown: boolean = false): Surface {
  const gl = canvas.getContext("webgl2");
  if (!gl) throw new Error("This browser gives no WebGL2.");
  return {
    gl,
    topDown,
    read(size, pixels) {
      const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
      gl.readPixels(0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
    },
  };
}

/** The last frame as RGBA bytes, top row first. */
export function pictureOf(surface: Surface): number[] {
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  surface.read(SIZE, pixels);
  const rows = Array.from({ length: SIZE }, (_, y) => [...pixels.subarray(y * SIZE * 4, (y + 1) * SIZE * 4)]);
  return (surface.topDown ? rows : rows.reverse()).flat();
}
