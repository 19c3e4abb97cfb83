declare module "jpegxr" {
  /** The parts that we use of the object which Emscripten fills in. Pointers are offsets into `HEAPU8`. */
  export interface Runtime {
    print(message: string): void;
    printErr(message: string): void;
    instantiateWasm(imports: object, receive: (instance: object) => void): object;
    HEAPU8: Uint8Array;
    stackSave(): number;
    stackRestore(pointer: number): void;
    _malloc(size: number): number;
    _image_decode_with_memory(file: number, size: number): number;
    _image_decode_copy_all(decoder: number, pixels: number, stride: number): number;
  }

  export default function start(runtime: Partial<Runtime>): Promise<unknown>;
}
