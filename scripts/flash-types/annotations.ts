import { findDeclaration, type Node } from "./sources.ts";

/** Where an annotation stands, and the names that the table will hold. */
export interface Place {
  file: string;
  owner: string;
  known: ReadonlySet<string>;
}

const UNKNOWN = "?";

const KEYWORDS: Readonly<Record<string, string>> = {
  TSAnyKeyword: "*",
  TSBooleanKeyword: "Boolean",
  TSFunctionType: "Function",
  TSNumberKeyword: "Number",
  TSStringKeyword: "String",
  TSVoidKeyword: "void",
};

const SAME_IN_ACTIONSCRIPT = new Set(["int", "uint", "Function", "Date", "Error", "RegExp"]);

/** The object literal of `const X = { … } as const`, which is how a class of constants is written. */
export function constantsOf(nodes: Node[]): Node | undefined {
  let value = nodes.find((node) => node.type === "VariableDeclarator")?.init;
  while (value?.type === "TSAsExpression" || value?.type === "TSSatisfiesExpression") value = value.expression;
  return value?.type === "ObjectExpression" ? value : undefined;
}

/** The type of an unannotated constant. */
export function typeOfLiteral(value: Node): string {
  if (typeof value?.value === "string") return "String";
  if (typeof value?.value === "boolean") return "Boolean";
  if (typeof value?.value === "number") return value.value >>> 0 === value.value ? "uint" : "Number";
  return UNKNOWN;
}

/** A TypeScript annotation in the notation of the porter's table. */
export function describeType(annotation: Node, place: Place): string {
  const node = annotation?.type === "TSTypeAnnotation" ? annotation.typeAnnotation : annotation;
  switch (node?.type) {
    case "TSParenthesizedType":
    case "TSTypeOperator":
      return describeType(node.typeAnnotation, place);
    case "TSArrayType":
      return `${describeType(node.elementType, place)}[]`;
    case "TSThisType":
      return place.owner;
    case "TSLiteralType":
      return typeOfLiteral(node.literal);
    case "TSUnionType": {
      const present = node.types.filter((type: Node) => !/^TS(Null|Undefined)Keyword$/.test(type.type));
      const types = new Set<string>(present.map((type: Node) => describeType(type, place)));
      return types.size === 1 ? [...types][0] : UNKNOWN;
    }
    case "TSIntersectionType":
      return describeType(node.types[0], place);
    case "TSTypeReference":
      return describeReference(node, place);
    default:
      return KEYWORDS[node?.type] ?? UNKNOWN;
  }
}

function describeReference({ typeName: { name }, typeArguments }: Node, place: Place): string {
  if (SAME_IN_ACTIONSCRIPT.has(name)) return name;
  if (name === "ArrayLike") return `${describeType(typeArguments.params[0], place)}[]`;
  if (name === "Choice") return "String";
  const declaration = name && findDeclaration(place.file, name);
  if (!declaration) return UNKNOWN;
  const constants = constantsOf(declaration.nodes);
  if (constants) return typeOfLiteral(constants.properties[0].value);
  const alias = declaration.nodes.find((node) => node.type === "TSTypeAliasDeclaration");
  if (alias) return describeType(alias.typeAnnotation, { ...place, file: declaration.file });
  return place.known.has(name) ? name : UNKNOWN;
}

/** The class of constants that a parameter of the type `Choice` takes. */
export function choiceOf(parameter: Node): string | null {
  const type = (parameter.left ?? parameter).typeAnnotation?.typeAnnotation;
  return type?.typeName?.name === "Choice" ? type.typeArguments.params[0].typeName.name : null;
}

/** `(int,String=,...*)void` for a function, a method or a constructor. */
export function describeSignature({ params, returnType }: Node, place: Place): string {
  const parameters = params
    .filter((parameter: Node) => parameter.name !== "this")
    .map((parameter: Node) => {
      const type = describeType((parameter.left ?? parameter).typeAnnotation, place);
      if (parameter.type === "RestElement") return `...${type.replace(/\[\]$/, "")}`;
      return parameter.left || parameter.optional ? `${type}=` : type;
    });
  return `(${parameters.join(",")})${returnType ? describeType(returnType, place) : "void"}`;
}
