export { AgalError, type Diagnostic, formatDiagnostic, type Span } from "./diagnostic.ts";
export * from "./interpreter/index.ts";
export type { Profile } from "./limits.ts";
export type { Stage } from "./registers.ts";
export type { Bytecode, Shader, ShaderOptions } from "./shader.ts";
export { assemble, disassemble, type ShaderUses, type Translation, toGLSL, validate } from "./tools.ts";
