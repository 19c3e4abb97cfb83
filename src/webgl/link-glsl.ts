export interface GLSLPair {
  readonly vertex: string;
  readonly fragment: string;
}

/** The driver refused a shader; the message is its log. */
export class LinkError extends Error {}

export function linkGLSL(gl: WebGL2RenderingContext, source: GLSLPair): WebGLProgram {
  const program = gl.createProgram();
  // Once the context is lost, Safari 17 creates only nulls, and throws when it is given one back.
  if (!program) return program;
  const shaders = [compile(gl, gl.VERTEX_SHADER, source.vertex), compile(gl, gl.FRAGMENT_SHADER, source.fragment)];
  // A context that has just been lost gives null for a shader, and fails every link.
  const compiled = shaders.filter((shader) => shader !== null);
  for (const shader of compiled) gl.attachShader(program, shader);
  gl.linkProgram(program);
  const failed = !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost();
  const logs = failed ? [gl.getProgramInfoLog(program), ...compiled.map((shader) => gl.getShaderInfoLog(shader))] : [];
  for (const shader of compiled) gl.deleteShader(shader);
  if (!failed) return program;
  gl.deleteProgram(program);
  throw new LinkError(logs.join("\n").trim());
}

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
