export interface GLSLPair {
  readonly vertex: string;
  readonly fragment: string;
}

/** The driver refused a shader; the message is its log. */
export class LinkError extends Error {}

/** A program that the driver compiles and links in its own time. */
export class PendingLink {
  readonly program: WebGLProgram;
  readonly #gl: WebGL2RenderingContext;
  readonly #shaders: WebGLShader[];

  constructor(gl: WebGL2RenderingContext, source: GLSLPair) {
    this.#gl = gl;
    this.program = gl.createProgram();
    // A context that has just been lost gives null for a shader, and fails every link. Safari 17 then gives null for
    // a program too, and throws when it is given one back.
    this.#shaders = [
      compile(gl, gl.VERTEX_SHADER, source.vertex),
      compile(gl, gl.FRAGMENT_SHADER, source.fragment),
    ].filter((shader) => shader !== null);
    if (!this.program) return;
    for (const shader of this.#shaders) gl.attachShader(this.program, shader);
    gl.linkProgram(this.program);
  }

  /** Waits for the driver. */
  finish(): WebGLProgram {
    const { program } = this;
    const gl = this.#gl;
    if (!program || gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) {
      this.#deleteShaders();
      return program;
    }
    const logs = [gl.getProgramInfoLog(program), ...this.#shaders.map((shader) => gl.getShaderInfoLog(shader))];
    this.cancel();
    throw new LinkError(logs.join("\n").trim());
  }

  cancel(): void {
    // Waits for the link to end: deleting a program in the middle of one can leave Chromium with a GL error.
    if (this.program) this.#gl.getProgramParameter(this.program, this.#gl.LINK_STATUS);
    this.#deleteShaders();
    this.#gl.deleteProgram(this.program);
  }

  #deleteShaders(): void {
    for (const shader of this.#shaders) this.#gl.deleteShader(shader);
  }
}

export const linkGLSL = (gl: WebGL2RenderingContext, source: GLSLPair): WebGLProgram =>
  new PendingLink(gl, source).finish();

export function locateUniform(
  gl: WebGL2RenderingContext,
  program: WebGLProgram | null,
  name: string,
): WebGLUniformLocation | null {
  return program && gl.getUniformLocation(program, name);
}

function compile(gl: WebGL2RenderingContext, stage: GLenum, source: string): WebGLShader | null {
  const shader = gl.createShader(stage);
  if (shader) {
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
  }
  return shader;
}
