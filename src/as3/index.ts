// `molehill/as3`: what ported code needs where ActionScript and JavaScript differ.
export * from "./arrays.ts";
export { bind, bindAccessor, counted, withLength } from "./bind.ts";
export { callValue, create } from "./calls.ts";
export { asType, Class, cast, coerce, isType } from "./casts.ts";
export { baseInCycle, declareClass } from "./classes.ts";
export { type ArgumentsOf, construct, constructBase, FIELDS_ONLY, passOn } from "./construction.ts";
export { dateFrom, dateText, parseDate } from "./dates.ts";
export { nameClass } from "./declarations.ts";
export * from "./describe.ts";
export { keysOf, valuesOf } from "./enumeration.ts";
export * from "./exceptions.ts";
export { declareInterface, interfaceType } from "./interfaces.ts";
export { parseJSON, stringifyJSON } from "./json.ts";
export { lacking } from "./lacking.ts";
export { AS3, defaultNamespace, isXMLName, Namespace, setDefaultNamespace, toNamespace } from "./Namespace.ts";
export * from "./numbers.ts";
export { add, addText, equals, typeOf } from "./operators.ts";
export { hasOwn, isEnumerable, setPropertyIsEnumerable } from "./own-properties.ts";
export { flash_proxy, Proxy } from "./Proxy.ts";
export { hasFlag, patternSource, patternText } from "./pattern-source.ts";
export * from "./patterns.ts";
export { callProperty, deleteProperty, getProperty, isIn, setProperty } from "./properties.ts";
export { prototypeOf } from "./prototypes.ts";
export { attributeName, inNamespaces, QName, toQName } from "./QName.ts";
export { ScopeChain } from "./ScopeChain.ts";
export * from "./scopes.ts";
export { SortOption, sort } from "./sort.ts";
export { sortOn } from "./sort-on.ts";
export { afterStatics, deferStatics, initializeStatics, later, staticCode } from "./statics.ts";
export { lastIndexOf, substr } from "./strings.ts";
export * from "./super.ts";
export {
  type Callback,
  int,
  join,
  localeCompare,
  stringOf,
  stringOrNull,
  textOf,
  trace,
  type Untyped,
  uint,
} from "./values.ts";
export { isFixed, setFixed, vectorOf } from "./vector-mark.ts";
export {
  castToVector,
  concatVector,
  filterVector,
  mapVector,
  newVector,
  setLength,
  sliceVector,
  sortVector,
  spliceVector,
  toVector,
  vectorType,
} from "./vectors.ts";
