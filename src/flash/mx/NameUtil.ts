import { nameClass } from "../../as3/declarations.ts";
import { getQualifiedClassName } from "../../as3/definitions.ts";
import type { Untyped } from "../../as3/values.ts";
import type { DisplayObject } from "../display/DisplayObject.ts";

let count = 0;

/** Flex's names for objects. */
export class NameUtil {
  /** Such as "Button17". */
  static createUniqueName(object: Untyped): string {
    if (!object) return null as never;
    return `${NameUtil.getUnqualifiedClassName(object).replace(/\d$/, "$&_")}${count++}`;
  }

  /** Of an object, or from a qualified name. */
  static getUnqualifiedClassName(object: Untyped): string {
    return (typeof object === "string" ? object : getQualifiedClassName(object)).replace(/.*::/, "");
  }

  /** The names from just below the root down to the object, with dots between. */
  static displayObjectToString(displayObject: DisplayObject): string {
    const names: string[] = [];
    for (let at: DisplayObject | null = displayObject; at && !(at.parent && at.parent === at.stage); at = at.parent) {
      names.unshift(at.name);
    }
    return (names.join(".") || null) as string;
  }
}

nameClass(NameUtil, "mx.utils::NameUtil");
