declare module "jpegxr" {
  /** The parts that we use of the object which Emscripten fills in. */
  export interface Runtime {
    printErr(message: string): void;
    HEAPU8: Uint8Array;
    stackSave(): number;
    stackRestore(pointer: number): void;
  }

  export interface Codec {
    decode(file: Uint8Array): { pixelInfo: { bgr: boolean }; bytes: Uint8Array };
  }

  export default function start(runtime: Partial<Runtime>): Promise<Codec>;
}
