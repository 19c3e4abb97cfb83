import { describeTypeJSON, FLASH10_FLAGS, USE_ITRAITS } from "../as3/describe.ts";
import type { Untyped, uint } from "../as3/values.ts";
import { Node } from "./Node.ts";
import { facadeOf, type XML } from "./XML.ts";

/** Attributes that are null or undefined are left out. */
function element(name: string, attributes: object, children: Node[] = []): Node {
  const node = new Node("element", "", name);
  const present = Object.entries(attributes).filter(([, value]) => value !== null && value !== undefined);
  node.setAttributes(present.map(([key, value]) => new Node("attribute", String(value), key)));
  for (const child of children) node.push(child);
  return node;
}

function each(items: Untyped[] | null | undefined, describe: (item: Untyped, index: number) => Node): Node[] {
  return items?.map(describe) ?? [];
}

function parameterElements(parameters: Untyped[]): Node[] {
  return each(parameters, (parameter, i) => element("parameter", { index: i + 1, ...parameter }));
}

function metadataElements(tags: Untyped[]): Node[] {
  return each(tags, ({ name, value }) =>
    element(
      "metadata",
      { name },
      each(value, (entry) => element("arg", entry)),
    ),
  );
}

function memberElement(kind: string, member: Untyped): Node {
  const { name, type, declaredBy, returnType, uri } = member;
  const access = kind === "accessor" ? member.access : null;
  const children = [...parameterElements(member.parameters), ...metadataElements(member.metadata)];
  return element(kind, { name, access, type, declaredBy, returnType, uri }, children);
}

function traitElements(traits: Untyped): Node[] {
  return [
    ...each(traits.bases, (type) => element("extendsClass", { type })),
    ...each(traits.interfaces, (type) => element("implementsInterface", { type })),
    ...(traits.constructor ? [element("constructor", {}, parameterElements(traits.constructor))] : []),
    ...each(traits.variables, (member) =>
      memberElement(member.access === "readonly" ? "constant" : "variable", member),
    ),
    ...each(traits.accessors, (member) => memberElement("accessor", member)),
    ...each(traits.methods, (member) => memberElement("method", member)),
    ...metadataElements(traits.metadata),
  ];
}

/** `flash.utils.describeType`, and with flags `avmplus.describeType`. A class's instances are under `factory`. */
export function describeType(value: Untyped, flags: uint = FLASH10_FLAGS): XML {
  const { name, isDynamic, isFinal, isStatic, traits } = describeTypeJSON(value, flags);
  const root = element("type", { name, base: traits.bases?.[0], isDynamic, isFinal, isStatic }, traitElements(traits));
  const instances = describeTypeJSON(value, flags | USE_ITRAITS);
  if (instances) root.push(element("factory", { type: name }, traitElements(instances.traits)));
  return facadeOf(root);
}
