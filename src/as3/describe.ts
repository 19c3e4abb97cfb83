// The `avmplus` package, on which `describeType` and dependency injectors are built.
import { type Class, declarationOf, isClass, qualifiedName, type Tag } from "./declarations.ts";
import { baseOf, classOf, getQualifiedClassName } from "./definitions.ts";
import { interfacesOf } from "./interfaces.ts";
import { readSignature, type SignatureNotes } from "./notation.ts";
import { descriptionOf, instanceTraits, staticTraits, type Trait } from "./traits.ts";
import type { Untyped, uint } from "./values.ts";

export const HIDE_NSURI_METHODS: uint = 0x1;
export const INCLUDE_BASES: uint = 0x2;
export const INCLUDE_INTERFACES: uint = 0x4;
export const INCLUDE_VARIABLES: uint = 0x8;
export const INCLUDE_ACCESSORS: uint = 0x10;
export const INCLUDE_METHODS: uint = 0x20;
export const INCLUDE_METADATA: uint = 0x40;
export const INCLUDE_CONSTRUCTOR: uint = 0x80;
export const INCLUDE_TRAITS: uint = 0x100;
export const USE_ITRAITS: uint = 0x200;
export const HIDE_OBJECT: uint = 0x400;
/** All but USE_ITRAITS. */
export const FLASH10_FLAGS: uint = 0x5ff;

const PROTOTYPE = { name: "prototype", uri: null, metadata: null, access: "readonly", type: "*", declaredBy: "Class" };

function typeName(notes: string): string {
  return notes.endsWith("[]") ? `__AS3__.vec::Vector.<${typeName(notes.slice(0, -2))}>` : notes;
}

function describeParameters({ parameters, required }: SignatureNotes): object[] {
  return parameters.map((type, i) => ({ type: typeName(type), optional: i >= required }));
}

function describeTags(tags: readonly Tag[]): object[] {
  return tags.map(([name, ...entries]) => ({ name, value: entries.map(([key, value]) => ({ key, value })) }));
}

function describeMember({ kind, name, namespace, owner, reads, writes, signature }: Trait, flags: uint): object {
  const { metadata = {} } = descriptionOf(owner) ?? {};
  const tags = flags & INCLUDE_METADATA && Object.hasOwn(metadata, name) ? describeTags(metadata[name]) : null;
  const common = { name, uri: namespace === "public" ? null : namespace, metadata: tags };
  const declaredBy = qualifiedName(owner);
  if (signature)
    return {
      ...common,
      declaredBy,
      returnType: typeName(signature.returns),
      parameters: describeParameters(signature),
    };
  const access = reads && writes ? "readwrite" : reads ? "readonly" : "writeonly";
  return { ...common, access, type: typeName(reads ?? writes ?? "*"), ...(kind === "accessor" && { declaredBy }) };
}

function basesOf(type: Class): string[] {
  if (type === Object || declarationOf(type)?.isInterface) return [];
  return [qualifiedName(baseOf(type)), ...basesOf(baseOf(type))];
}

/** The members in `public` or in a namespace with a URI. Flash may hide each namespace that a base class uses. */
function visibleTraits(type: Class, isStatic: boolean, flags: uint): Trait[] {
  const { all } = isStatic ? staticTraits(type) : instanceTraits(type);
  const inherited = flags & HIDE_NSURI_METHODS && !isStatic && type !== Object ? instanceTraits(baseOf(type)).all : [];
  const hidden = new Set(["private", "protected", "internal", ...inherited.map(({ namespace }) => namespace)]);
  return all.filter(({ namespace }) => namespace === "public" || !hidden.has(namespace));
}

function describeTraits(type: Class, isStatic: boolean, flags: uint): object {
  const description = isStatic ? undefined : descriptionOf(type);
  const traits = visibleTraits(type, isStatic, flags);
  const members = (flag: uint, kinds: string[], builtIn: object[] = []): object[] | null => {
    const found = traits.filter(({ kind }) => kinds.includes(kind)).map((trait) => describeMember(trait, flags));
    return flags & flag && found.length + builtIn.length > 0 ? [...found, ...builtIn] : null;
  };
  const parameters = description?.new ? describeParameters(readSignature(description.new)) : [];
  return {
    bases: flags & INCLUDE_BASES ? (isStatic ? ["Class", "Object"] : basesOf(type)) : null,
    interfaces: flags & INCLUDE_INTERFACES ? [...(isStatic ? [] : interfacesOf(type))] : null,
    constructor: flags & INCLUDE_CONSTRUCTOR && parameters.length > 0 ? parameters : null,
    variables: members(INCLUDE_VARIABLES, ["var", "const"]),
    accessors: members(INCLUDE_ACCESSORS, ["accessor"], isStatic ? [{ ...PROTOTYPE }] : []),
    methods: members(INCLUDE_METHODS, ["method"]),
    metadata: flags & INCLUDE_METADATA ? describeTags(description?.metadata?.[""] ?? []) : null,
  };
}

/** Describes a value's type. For a class that is its statics, or with USE_ITRAITS its instances. */
export function describeTypeJSON(value: Untyped, flags: uint): Untyped {
  if (flags & USE_ITRAITS && !isClass(value)) return null;
  const isNothing = value === null || value === undefined;
  const type = isNothing ? Object : classOf(value);
  const isStatic = isClass(value) && !(flags & USE_ITRAITS);
  const isPrimitive = Object(value) !== value;
  return {
    name: getQualifiedClassName(value),
    isDynamic: isStatic || (!isPrimitive && instanceTraits(type).isDynamic),
    isFinal: isStatic || isPrimitive || !!descriptionOf(type)?.final,
    isStatic,
    traits: flags & INCLUDE_TRAITS ? describeTraits(type, isStatic, flags) : null,
  };
}
