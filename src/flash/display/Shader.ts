import { nameClass } from "../../as3/declarations.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import { ShaderData } from "./ShaderData.ts";
import { ShaderPrecision } from "./ShaderPrecision.ts";

/** A Pixel Bender kernel, from the bytes of a `.pbj` file, for a ShaderJob or a ShaderFilter to run. */
export class Shader {
  /** The kernel's parameters, inputs and metadata, by name. Null until there is a kernel. */
  data: ShaderData = null as never;
  /** A ShaderPrecision. Kernels always run at full precision, which the hint allows. */
  precisionHint: string = ShaderPrecision.FULL;

  constructor(code: ByteArray | Uint8Array | ArrayBuffer | null = null) {
    if (code) this.byteCode = code;
  }

  /** Throws #2030 for a file that is cut short, and #2004 for any other fault in it. */
  set byteCode(code: ByteArray | Uint8Array | ArrayBuffer) {
    this.data = new ShaderData(code);
  }
}

nameClass(Shader, "flash.display::Shader");
