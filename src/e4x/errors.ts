import { errorsFrom } from "../as3/errors.ts";

export const xmlError = /* @__PURE__ */ errorsFrom({
  1006: [TypeError, "value is not a function."],
  1010: [TypeError, "A term is undefined and has no properties."],
  1016: [TypeError, "Descendants operator (..) not supported on type %1."],
  1023: [Error, "Stack overflow occurred."],
  1083: [TypeError, 'The prefix "%1" for element "%2" is not bound.'],
  1084: [TypeError, `Element or attribute ("%1") does not match QName production: QName::=(NCName':')?NCName.`],
  1085: [TypeError, 'The element type "%1" must be terminated by the matching end-tag "</%1>".'],
  1086: [TypeError, "The %1 method only works on lists containing one item."],
  1087: [TypeError, "Assignment to indexed XML is not allowed."],
  1088: [TypeError, "The markup in the document following the root element must be well-formed."],
  1089: [TypeError, "Assignment to lists with more than one item is not supported."],
  1090: [TypeError, "XML parser failure: element is malformed."],
  1091: [TypeError, "XML parser failure: Unterminated CDATA section."],
  1092: [TypeError, "XML parser failure: Unterminated XML declaration."],
  1093: [TypeError, "XML parser failure: Unterminated DOCTYPE declaration."],
  1094: [TypeError, "XML parser failure: Unterminated comment."],
  1095: [TypeError, "XML parser failure: Unterminated attribute."],
  1097: [TypeError, "XML parser failure: Unterminated processing instruction."],
  1104: [TypeError, 'Attribute "%1" was already specified for element "%2".'],
  1117: [TypeError, "Invalid XML name: %1."],
  1118: [TypeError, "Illegal cyclical loop between nodes."],
  1123: [TypeError, "Filter operator not supported on type %1."],
});

export type XMLErrorID = Parameters<typeof xmlError>[0];
