import type { Class } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { AMF } from "../utils/amf/codec.ts";
import { addAlias } from "../utils/amf/objects.ts";
import { installObjectCodec } from "../utils/bytes/object-codec.ts";

/** Makes AMF keep a class's instances as that class. Its constructor must need no arguments. */
export function registerClassAlias(aliasName: string, classObject: Class): void {
  requireArgument(aliasName, "aliasName");
  requireArgument(classObject, "classObject");
  addAlias(aliasName, classObject);
  installObjectCodec(AMF);
}
