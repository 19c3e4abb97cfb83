// `molehill/e4x`: XML and XMLList, with their literals and operators, and `describeType`.
export { describeType } from "./describeType.ts";
export { xml, xmlList } from "./literals.ts";
export { descendants, filter } from "./operators.ts";
export { toXML, XML } from "./XML.ts";
export { toXMLList, XMLList } from "./XMLList.ts";
