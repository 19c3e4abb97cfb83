/** The byte order of a ByteArray's numbers. */
export const Endian = {
  BIG_ENDIAN: "bigEndian",
  LITTLE_ENDIAN: "littleEndian",
} as const;

export type Endian = (typeof Endian)[keyof typeof Endian];
