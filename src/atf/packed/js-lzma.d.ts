declare module "js-lzma" {
  const LZMA: {
    /** Throws a string if the data is corrupt. */
    decompress(
      properties: { readByte(): number },
      input: { readByte(): number },
      output: { writeByte(byte: number): void },
      size: number,
    ): void;
  };
  export default LZMA;
}
