/** What `setVertexBufferAt` reads from each vertex. Missing components read as 0, 0, 1. */
export const Context3DVertexBufferFormat = {
  FLOAT_1: "float1",
  FLOAT_2: "float2",
  FLOAT_3: "float3",
  FLOAT_4: "float4",
  BYTES_4: "bytes4",
} as const;

export type Context3DVertexBufferFormat =
  (typeof Context3DVertexBufferFormat)[keyof typeof Context3DVertexBufferFormat];
