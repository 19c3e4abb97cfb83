import type { IDataInput } from "./IDataInput.ts";
import type { IDataOutput } from "./IDataOutput.ts";

/** A class that writes and reads its own AMF. It needs an alias. */
export interface IExternalizable {
  readExternal(input: IDataInput): void;
  writeExternal(output: IDataOutput): void;
}
