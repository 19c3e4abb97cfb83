/** Values of `ShaderParameter.type`. */
export const ShaderParameterType = {
  BOOL: "bool",
  BOOL2: "bool2",
  BOOL3: "bool3",
  BOOL4: "bool4",
  FLOAT: "float",
  FLOAT2: "float2",
  FLOAT3: "float3",
  FLOAT4: "float4",
  INT: "int",
  INT2: "int2",
  INT3: "int3",
  INT4: "int4",
  MATRIX2X2: "matrix2x2",
  MATRIX3X3: "matrix3x3",
  MATRIX4X4: "matrix4x4",
} as const;
export type ShaderParameterType = (typeof ShaderParameterType)[keyof typeof ShaderParameterType];
