import { DATE_PROPERTIES } from "../../as3/dates.ts";
import { AS3_URI } from "../../as3/Namespace.ts";
import type { LibraryEntry, LibraryTable } from "./library-table.ts";

export const RUNTIME = "molehill/as3";
export const E4X = "molehill/e4x";

const PROXY_URI = "http://www.adobe.com/2006/actionscript/flash/proxy";
const DYNAMIC = { isDynamic: true };

/** Gives each of the names in each key the key's description. */
function each(groups: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([names, description]) => names.split(" ").map((name) => [name, description])),
  );
}

function builtInClass(
  signature: string,
  members: Record<string, string>,
  statics: Record<string, string> = {},
  more: Partial<LibraryEntry> = {},
): LibraryEntry {
  return { kind: "class", packageName: "", signature, members: each(members), statics: each(statics), ...more };
}

const builtInFunction = (signature: string, from?: string): LibraryEntry => ({
  kind: "function",
  packageName: "",
  signature,
  from,
});

const errorClass = (from?: string): LibraryEntry =>
  builtInClass("(String=,int=)void", {}, {}, { ...DYNAMIC, base: "Error", from });

const NUMBER_MEMBERS = { "toString toFixed toExponential toPrecision": "(Number=)String", valueOf: "()Number" };

const MATH = {
  "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2": "const Number",
  "abs acos asin atan ceil cos exp floor log round sin sqrt tan": "(Number)Number",
  "atan2 pow": "(Number,Number)Number",
  "max min": "(...Number)Number",
  random: "()Number",
};

/** `T` is the element type and `Self` the type of the Array or Vector. */
const LIST_MEMBERS = {
  length: "var index",
  concat: "(...*)Self",
  "every some": "(Function,*=)Boolean",
  "filter map": "(Function,*=)Self",
  forEach: "(Function,*=)void",
  "indexOf lastIndexOf": "(T,Number=)int",
  insertAt: "(Number,T)void",
  join: "(String=)String",
  "pop shift": "()T",
  "push unshift": "(...T)index",
  removeAt: "(Number)T",
  reverse: "()Self",
  slice: "(Number=,Number=)Self",
  splice: "(Number=,Number=,...T)Self",
};

const dateMethods = (verb: string): string => [...DATE_PROPERTIES.values()].map((name) => verb + name).join(" ");

/** ActionScript's own classes and functions. */
export const BUILT_INS: LibraryTable = {
  Object: builtInClass("(*=)void", {
    "hasOwnProperty propertyIsEnumerable isPrototypeOf": "(*)Boolean",
    setPropertyIsEnumerable: "(String,Boolean=)void",
    "toString toLocaleString": "()String",
    valueOf: "()?",
  }),
  Class: builtInClass("()void", {}, {}, { from: RUNTIME }),
  Function: builtInClass("()void", { length: "const int", call: "(*=,...*)*", apply: "(*=,*=)*" }, {}, DYNAMIC),
  Boolean: builtInClass("(*=)void", {}),
  Number: builtInClass("(*=)void", NUMBER_MEMBERS, {
    ...MATH,
    "MAX_VALUE MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY": "const Number",
  }),
  int: builtInClass("(*=)void", NUMBER_MEMBERS, { "MAX_VALUE MIN_VALUE": "const int" }, { from: RUNTIME }),
  uint: builtInClass("(*=)void", NUMBER_MEMBERS, { "MAX_VALUE MIN_VALUE": "const uint" }, { from: RUNTIME }),
  String: builtInClass(
    "(*=)void",
    {
      length: "const index",
      charAt: "(Number=)String",
      charCodeAt: "(Number=)Number",
      concat: "(...String)String",
      "indexOf lastIndexOf": "(String,Number=)int",
      localeCompare: "(String)int",
      match: "(*)Array",
      replace: "(*,*)String",
      search: "(*)int",
      "slice substr substring": "(Number=,Number=)String",
      split: "(*=,Number=)Array",
      "toLowerCase toUpperCase toLocaleLowerCase toLocaleUpperCase toString valueOf": "()String",
    },
    { fromCharCode: "(...Number)String" },
  ),
  Array: builtInClass(
    "(...*)void",
    { ...LIST_MEMBERS, sort: "(...*)*", sortOn: "(*,*=)*" },
    { "CASEINSENSITIVE DESCENDING UNIQUESORT RETURNINDEXEDARRAY NUMERIC": "const uint" },
    DYNAMIC,
  ),
  Vector: builtInClass("(Number=,Boolean=)void", { ...LIST_MEMBERS, sort: "(*)Self", fixed: "var Boolean" }),
  Math: builtInClass("()void", {}, MATH),
  Date: builtInClass(
    "(...*)void",
    {
      [[...DATE_PROPERTIES.keys()].join(" ")]: "get Number set Number",
      [`${dateMethods("get")} valueOf`]: "()Number",
      [dateMethods("set")]: "(Number,...Number)Number",
      "toDateString toTimeString toUTCString toLocaleString toLocaleDateString toLocaleTimeString": "()String",
    },
    { parse: "(String)Number", UTC: "(Number,Number,...Number)Number" },
    DYNAMIC,
  ),
  RegExp: builtInClass(
    "(*=,*=)void",
    {
      exec: "(String=)*",
      test: "(String)Boolean",
      lastIndex: "var Number",
      source: "const String",
      "global ignoreCase multiline": "const Boolean",
    },
    {},
    DYNAMIC,
  ),
  JSON: builtInClass("()void", {}, { parse: "(String,Function=)*", stringify: "(*,*=,*=)String" }),
  Error: builtInClass(
    "(String=,int=)void",
    {
      "message name": "var String",
      errorID: "get int",
      getStackTrace: "()String",
    },
    {},
    DYNAMIC,
  ),
  Namespace: builtInClass(
    "(*=,*=)void",
    { prefix: "get *", uri: "get String", "toString valueOf": "()String" },
    {},
    { from: RUNTIME },
  ),
  QName: builtInClass("(*=,*=)void", { "localName uri": "get String", toString: "()String" }, {}, { from: RUNTIME }),
  ArgumentError: errorClass("molehill"),
  DefinitionError: errorClass(RUNTIME),
  SecurityError: errorClass(RUNTIME),
  UninitializedError: errorClass(RUNTIME),
  VerifyError: errorClass(RUNTIME),
  EvalError: errorClass(),
  RangeError: errorClass(),
  ReferenceError: errorClass(),
  SyntaxError: errorClass(),
  TypeError: errorClass(),
  URIError: errorClass(),
  // Its methods are how ported code reaches the entries. To ActionScript they would hide keys called "get" or "set".
  Dictionary: builtInClass("(Boolean=)void", {}, {}, { ...DYNAMIC, packageName: "flash.utils", from: "molehill" }),
  Proxy: builtInClass(
    "()void",
    {
      "getProperty getDescendants": "(*)*",
      setProperty: "(*,*)void",
      callProperty: "(*,...*)*",
      "hasProperty deleteProperty isAttribute": "(*)Boolean",
      nextNameIndex: "(int)int",
      nextName: "(int)String",
      nextValue: "(int)*",
    },
    {},
    { packageName: "flash.utils", from: RUNTIME, uri: PROXY_URI },
  ),
  flash_proxy: { kind: "namespace", packageName: "flash.utils", from: RUNTIME, uri: PROXY_URI },
  AS3: { kind: "namespace", packageName: "", from: RUNTIME, uri: AS3_URI },
  isXMLName: builtInFunction("(*=)Boolean", RUNTIME),
  trace: builtInFunction("(...*)void", RUNTIME),
  isNaN: builtInFunction("(Number)Boolean"),
  isFinite: builtInFunction("(Number)Boolean"),
  parseInt: builtInFunction("(String,Number=)Number"),
  parseFloat: builtInFunction("(String)Number"),
  ...Object.fromEntries(
    ["escape", "unescape", "encodeURI", "decodeURI", "encodeURIComponent", "decodeURIComponent"].map((name) => [
      name,
      builtInFunction("(String)String"),
    ]),
  ),
};

/** Classes and interfaces of Flash and Flex that are another of ours under a different name. */
export const STAND_INS: ReadonlyMap<string, string> = new Map([
  ["BitmapAsset", "Bitmap"],
  ["ByteArrayAsset", "ByteArray"],
  ["FontAsset", "Font"],
  ["MovieClipAsset", "MovieClip"],
  ["SoundAsset", "Sound"],
  ["SpriteAsset", "Sprite"],
]);
