import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import { ByteArray } from "../utils/ByteArray.ts";

const given: WeakMap<object, string> = /* @__PURE__ */ new WeakMap();

/** Flex's identifiers: 32 upper-case hexadecimal digits, grouped 8-4-4-4-12. */
export class UIDUtil {
  static createUID(): string {
    return UIDUtil.fromByteArray(ByteArray.from(crypto.getRandomValues(new Uint8Array(16))));
  }

  static isUID(uid: string): boolean {
    return /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/.test(uid);
  }

  /** Reads 16 bytes. Null if there are fewer. */
  static fromByteArray(ba: ByteArray): string {
    if (!(ba?.bytesAvailable >= 16)) return null as never;
    const digits = Array.from({ length: 16 }, () => ba.readUnsignedByte().toString(16).padStart(2, "0")).join("");
    return digits.toUpperCase().replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }

  /** Null if it is no UID. */
  static toByteArray(uid: string): ByteArray {
    if (!UIDUtil.isUID(uid)) return null as never;
    return ByteArray.from(Uint8Array.from(uid.match(/\w\w/g) ?? [], (digits) => Number.parseInt(digits, 16)));
  }

  /** An item's `uid`, or one that it keeps from now on. What is no object is its own text. */
  static getUID(item: Untyped): string {
    if (Object(item) !== item) return item?.toString() ?? null;
    given.set(item, ("uid" in item && item.uid) || given.get(item) || UIDUtil.createUID());
    return given.get(item) as string;
  }
}

nameClass(UIDUtil, "mx.utils::UIDUtil");
