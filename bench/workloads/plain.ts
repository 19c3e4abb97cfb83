import { type Mesh, square, wordsOf } from "./geometry.ts";

interface Stage {
  readonly uniforms?: string;
  readonly main: string;
}

export const PASS_THROUGH: Stage = { main: "gl_Position = fromStage3D(a0); v = a1;" };

/** Set-up for the hand-written scenes. Their frames call `gl` directly. */
export class Plain {
  readonly gl: WebGL2RenderingContext;
  readonly #header: string;

  /** A `flipped` scene is drawn upside down, which settles ties at the edges of triangles the other way. */
  constructor(gl: WebGL2RenderingContext, flipped: boolean) {
    this.gl = gl;
    this.#header = `#version 300 es
      precision highp float;
      vec4 fromStage3D(vec4 p) { return vec4(p.x, ${flipped ? "-" : ""}p.y, 2.0 * p.z - p.w, p.w); }`;
    gl.frontFace(flipped ? gl.CCW : gl.CW);
    gl.enable(gl.DEPTH_TEST);
    gl.clearColor(0, 0, 0, 1);
  }

  /** Links and uses a program. The attributes are `a0` to `a2`, the varying is `v` and the output is `color`. */
  useProgram(vertex: Stage, fragment: Stage): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    const attributes = [0, 1, 2].map((index) => `layout(location = ${index}) in vec4 a${index};`).join("\n");
    const stages = [
      [gl.VERTEX_SHADER, `${attributes} ${vertex.uniforms ?? ""} out vec4 v; void main() { ${vertex.main} }`],
      [gl.FRAGMENT_SHADER, `${fragment.uniforms ?? ""} in vec4 v; out vec4 color; void main() { ${fragment.main} }`],
    ] as const;
    for (const [type, source] of stages) {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, `${this.#header}\n${source}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
    gl.useProgram(program);
    return program;
  }

  /** Uploads a mesh, and leaves its vertex array and buffers bound. */
  useMesh(mesh: Mesh, usage: GLenum = this.gl.STATIC_DRAW): WebGLVertexArrayObject {
    const { gl } = this;
    const array = gl.createVertexArray();
    gl.bindVertexArray(array);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(mesh.vertices), usage);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(mesh.indices), gl.STATIC_DRAW);
    let offset = 0;
    for (const [index, size] of mesh.layout.entries()) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, size, gl.FLOAT, false, wordsOf(mesh) * 4, offset * 4);
      offset += size;
    }
    return array;
  }

  /** Makes a square texture that is clamped and not filtered, and leaves it bound. */
  useTexture(size: number, pixels?: Uint32Array, levels: number = 1, format: GLenum = this.gl.RGBA8): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, levels, format, size, size);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.NEAREST_MIPMAP_NEAREST : gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    if (pixels) this.upload(size, new Uint8Array(pixels.buffer));
    return texture;
  }

  upload(size: number, pixels: Uint8Array): void {
    const { gl } = this;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  /** Sets up a square that shows the bound texture. */
  useViewer(): void {
    this.useProgram(PASS_THROUGH, { uniforms: "uniform sampler2D image;", main: "color = texture(image, v.xy);" });
    this.useMesh(square(1));
  }

  clear(): void {
    const { gl } = this;
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  }

  draw(indexCount: number): void {
    const { gl } = this;
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, 0);
  }
}
