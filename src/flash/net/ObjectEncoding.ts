/** The versions of AMF, for `ByteArray.objectEncoding`. */
export const ObjectEncoding = { AMF0: 0, AMF3: 3, DEFAULT: 3 } as const;
export type ObjectEncoding = (typeof ObjectEncoding)[keyof typeof ObjectEncoding];
