/** Values for `Shader.precisionHint`. */
export const ShaderPrecision = { FAST: "fast", FULL: "full" } as const;
export type ShaderPrecision = (typeof ShaderPrecision)[keyof typeof ShaderPrecision];
