import type { LibraryEntry, LibraryTable } from "../../src/porter/model/library-table.ts";
import { choiceOf, constantsOf, describeSignature, describeType, type Place, typeOfLiteral } from "./annotations.ts";
import { type Declaration, exportedNames, findDeclaration, type Node } from "./sources.ts";

interface EntryPoint {
  index: string;
  packageName: string;
  from: string;
  /** Where ActionScript knows only some of the exports. */
  only?: RegExp;
}

type Description = Omit<LibraryEntry, "packageName" | "from">;

const isClass = (node: Node): boolean => node.type === "ClassDeclaration" || node.type === "TSInterfaceDeclaration";

/** The porter's table of all classes, interfaces and functions that the entry points export. */
export function describeExports(entryPoints: EntryPoint[]): LibraryTable {
  const known = new Set(entryPoints.flatMap(({ index }) => exportedNames(index)));
  const table: Record<string, LibraryEntry> = {};
  for (const { index, packageName, from, only } of entryPoints) {
    for (const name of exportedNames(index).filter((name) => only?.test(name) ?? true)) {
      const declaration = findDeclaration(index, name);
      const description = declaration && describe(declaration, { file: declaration.file, owner: name, known });
      if (!description) continue;
      const isTexture = packageName === "flash.display3D" && /Texture(Base)?$/.test(name);
      table[name] = { packageName: isTexture ? `${packageName}.textures` : packageName, from, ...description };
      if (packageName === "flash.errors") table[name].isDynamic = true;
    }
  }
  return table;
}

function describe({ nodes }: Declaration, place: Place): Description | undefined {
  const constants = constantsOf(nodes);
  if (constants) return describeConstants(constants, place);
  const routine = nodes.find((node) => node.type === "FunctionDeclaration");
  if (routine) return { kind: "function", signature: describeSignature(routine, place) };
  const annotation = nodes.find((node) => node.type === "VariableDeclarator")?.id.typeAnnotation;
  if (annotation && describeType(annotation, place) === "uint") return { kind: "uint" };
  return nodes.some(isClass) ? describeClass(nodes.filter(isClass), place) : undefined;
}

function describeConstants(object: Node, place: Place): Description {
  const statics: Record<string, string> = {};
  for (const property of object.properties) {
    if (property.value?.type === "FunctionExpression") addMember(statics, property, place);
    else if (property.key) statics[property.key.name] = `const ${typeOfLiteral(property.value)}`;
  }
  return { kind: "constants", statics, values: object.properties.map(({ value }: Node) => value?.value) };
}

function describeClass(nodes: Node[], place: Place): Description {
  const node = nodes.find(({ type }) => type === "ClassDeclaration") ?? nodes[0];
  const baseName = (node.superClass ?? node.extends?.[0]?.expression)?.name;
  const base = baseName && findDeclaration(place.file, baseName);
  // A base class that is not exported is no part of Flash, so its members count as this class's own.
  const hidden = base && !place.known.has(baseName) ? describe(base, { ...place, file: base.file }) : undefined;
  const members = { ...hidden?.members };
  const statics = { ...hidden?.statics };
  let signature = hidden?.signature;
  let choices = hidden?.choices;
  for (const member of nodes.flatMap(({ body }) => body.body)) {
    const classes = member.value?.params?.map(choiceOf);
    if (classes?.some(Boolean)) choices = { ...choices, [member.key.name]: classes };
    if (member.kind === "constructor") signature = describeSignature(member.value, place);
    else addMember(member.static ? statics : members, member, place);
  }
  return {
    kind: node.type === "ClassDeclaration" ? "class" : "interface",
    base: hidden ? hidden.base : baseName,
    interfaces: node.implements
      ?.map(({ expression }: Node) => expression.name)
      .filter((name: string) => place.known.has(name)),
    isDynamic: node.body.body.some(({ type }: Node) => type === "TSIndexSignature") || undefined,
    signature,
    members,
    statics,
    choices,
  };
}

function addMember(members: Record<string, string>, member: Node, place: Place): void {
  const name: string = member.key?.name;
  if (member.key?.type !== "Identifier" || member.computed || name.startsWith("$")) return;
  const routine = member.type === "TSMethodSignature" ? member : member.value;
  if (member.kind === "get") {
    members[name] = `get ${describeType(routine.returnType, place)}`;
  } else if (member.kind === "set") {
    members[name] = `${members[name] ?? ""} set ${describeType(routine.params[0].typeAnnotation, place)}`.trim();
  } else if (member.kind === "method" || member.method) {
    members[name] = describeSignature(routine, place);
  } else {
    const type = member.typeAnnotation ? describeType(member.typeAnnotation, place) : typeOfLiteral(member.value);
    members[name] = `${member.readonly ? "const" : "var"} ${type}`;
  }
}
