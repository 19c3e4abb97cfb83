/** Instructions that Adobe's last compiler has functions for. */
export const INTRINSICS = "li8 li16 li32 lf32 lf64 si8 si16 si32 sf32 sf64 sxi1 sxi8 sxi16".split(" ");
export const INTRINSICS_PACKAGE = "avm2.intrinsics.memory";

type Intrinsic = `${"l" | "s"}${"i8" | "i16" | "i32" | "f32" | "f64"}` | `sxi${1 | 8 | 16}`;

/** Instructions that ActionScript has no words for, as private functions of the file that needs them. */
export const HELPERS = {
  multiplyInts: `function multiplyInts$(a:int, b:int):int {
  return (a & 0xffff) * b + (((a >>> 16) * b) << 16);
}`,

  objectOf: `function objectOf$(...pairs):Object {
  var object:Object = {};
  for (var at:int = pairs.length - 2; at >= 0; at -= 2) object[pairs[at]] = pairs[at + 1];
  return object;
}`,

  globalObject: `function globalObject$():* {
  return (function():* { return this; })();
}`,

  nextIndex: `class Keys$ {
  private static var owner:*;
  private static var keys:Array;

  public static function of(object:*, isFresh:Boolean = false):Array {
    if (isFresh || object !== owner) {
      owner = object;
      keys = [];
      for (var key:* in object) keys.push(key);
    }
    return keys;
  }
}

function nextIndex$(object:*, index:int):int {
  return object != null && index < Keys$.of(object, index == 0).length ? index + 1 : 0;
}

function keyAt$(object:*, index:int):* {
  return Keys$.of(object)[index - 1];
}

function valueAt$(object:*, index:int):* {
  return object[keyAt$(object, index)];
}`,

  checkFilter: `function checkFilter$(value:*):* {
  if (value is XML || value is XMLList) return value;
  throw new TypeError("Error #1123: Filter operator not supported on this type.", 1123);
}`,

  escapeAttribute: String.raw`function escapeAttribute$(value:*):String {
  var text:String = String(value).replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/"/g, "&quot;");
  return text.replace(/\n/g, "&#xA;").replace(/\r/g, "&#xD;").replace(/\t/g, "&#x9;");
}`,

  escapeElement: `function escapeElement$(value:*):String {
  if (value is XML || value is XMLList) return value.toXMLString();
  return String(value).replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
}`,
};

export type Helper = keyof typeof HELPERS | "keyAt" | "valueAt" | Intrinsic | "String" | "callOn";
