import type { Class } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { amfError } from "../utils/amf/errors.ts";
import { classOfAlias } from "../utils/amf/objects.ts";

/** Throws #1014 for a name that `registerClassAlias` was not given. */
export function getClassByAlias(aliasName: string): Class {
  requireArgument(aliasName, "aliasName");
  const type = classOfAlias(aliasName);
  if (!type) throw amfError(1014, { args: [aliasName] });
  return type;
}
