import { nameClass } from "../../../as3/declarations.ts";

/** An `alias` of AGALMacroAssembler: a name for a register and, if it declares a constant, the values to upload. */
export class AGALVar {
  name: string = "";
  /** The register, such as "vc4". */
  target: string = "";
  x: number = Number.NaN;
  y: number = Number.NaN;
  z: number = Number.NaN;
  w: number = Number.NaN;

  isConstant(): boolean {
    return !Number.isNaN(this.x);
  }
}

nameClass(AGALVar, "com.adobe.utils::AGALVar");
