// `molehill/as3`: what ported code needs where ActionScript and JavaScript differ.
export { bind } from "./bind.ts";
export { asType, Class, cast, coerce, declareInterfaces, interfaceType, isType } from "./casts.ts";
export { type ArgumentsOf, construct, FIELDS_ONLY } from "./construction.ts";
export * from "./dates.ts";
export { registerDefinitions } from "./definitions.ts";
export * from "./exceptions.ts";
export { isXMLName, Namespace, setDefaultNamespace, toNamespace } from "./Namespace.ts";
export * from "./numbers.ts";
export * from "./patterns.ts";
export * from "./properties.ts";
export { attributeName, inNamespaces, QName, toQName } from "./QName.ts";
export { SortOption, sort, sortOn, sortVector } from "./sort.ts";
export { deferStatics, initializeStatics, later } from "./statics.ts";
export { type Callback, int, localeCompare, stringOf, stringOrNull, trace, type Untyped, uint } from "./values.ts";
export * from "./vectors.ts";
