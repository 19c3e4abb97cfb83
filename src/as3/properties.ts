// What `object[key]` means where the porter does not know the object's class. `from` is the class whose code asks.
import { bind, convertArguments } from "./bind.ts";
import { callValue } from "./calls.ts";
import { coerce } from "./casts.ts";
import { type Class, declarationOf, isClass } from "./declarations.ts";
import { flashError } from "./errors.ts";
import { intercepts } from "./Interceptor.ts";
import { languageError } from "./language-errors.ts";
import { builtInStatics } from "./methods.ts";
import { hasOwnIn, isPlainKey } from "./own-properties.ts";
import { isBuiltInMethod, parentOf, prototypeOf } from "./prototypes.ts";
import { QName } from "./QName.ts";
import { type Half, type Trait, type Traits, traitsOf } from "./traits.ts";
import { type Callback, stringOf, type Untyped } from "./values.ts";
import { elementTypeOf, isFixed, isVector } from "./vector-mark.ts";
import { checkIndex, vectorType } from "./vectors.ts";

function classOrRefuse(object: Untyped): Class {
  if (object === null) throw flashError(1009);
  if (object === undefined) throw languageError(1010);
  return object.constructor;
}

/** An object that is used as a key means its text, as in `assets[node.@name]`. A Dictionary wants it as it is. */
function nameFor(object: unknown, key: unknown): unknown {
  return typeof key !== "object" || key instanceof QName || intercepts(object) ? key : stringOf(key);
}

export function findTrait(traits: Traits, key: unknown, from: Class, half?: Half): Trait | undefined {
  if (typeof key === "string") return traits.find(key, from, half);
  if (!(key instanceof QName) || key.$isAttribute) return undefined;
  return key.uri ? traits.findIn(key.uri, key.localName) : traits.find(key.localName, from, half);
}

/** The index that a key means to a Vector or a ByteArray, if any. */
function indexFor(object: Untyped, key: unknown): number | undefined {
  const index = typeof key === "string" && key.charCodeAt(0) <= 57 && /^-?\d/.test(key) ? Number(key) : key;
  if (typeof index !== "number" || Number.isNaN(index)) return undefined;
  return isVector(object) || (!intercepts(object) && typeof object.getByte === "function") ? index : undefined;
}

function propertyFor(traits: Traits, key: unknown): string {
  return traits.propertyFor(key instanceof QName && !key.uri ? key.localName : stringOf(key));
}

/** The object, or the prototype, that has an undeclared property. */
function holderOf(object: Untyped, property: string): Untyped {
  let level = object;
  while (level !== null && !Object.hasOwn(level, property)) level = parentOf(level);
  return level;
}

export function refuse(id: 1037 | 1056 | 1069 | 1070 | 1074 | 1077, object: Untyped, key: unknown): never {
  const name = stringOf(key);
  const owner = traitsOf(object).name.replace("::", ".");
  const mayBeLacking = owner.startsWith("flash.") && (id === 1056 || id === 1069);
  const hint = mayBeLacking ? `If Flash's ${owner} had ${name}, Molehill lacks it.` : undefined;
  throw languageError(id, { args: [name, owner], hint });
}

function read(object: Untyped, trait: Trait): Untyped {
  if (trait.calling) return bind(object, object[trait.property], trait.calling);
  if (!trait.reads) refuse(1077, object, trait.name);
  return trait.accessor ? trait.accessor.get(object) : object[trait.property];
}

/** To JavaScript, that of a subclass is an instance of the base class. */
const isPrototype = (object: Untyped): boolean => object.constructor?.prototype === object;

function write(object: Untyped, trait: Trait, value: unknown): void {
  if (trait.accessor?.set) {
    trait.accessor.set(object, value);
    return;
  }
  // A tween does this for each property on each frame, and V8 would search the prototypes every time.
  if (trait.setter === undefined) trait.setter = trait.kind === "accessor" ? setterOf(object, trait.property) : null;
  if (trait.setter) trait.setter.call(object, trait.convert?.(value));
  else object[trait.property] = trait.convert?.(value);
}

/** Null for a static's, which may still be a stand-in. */
function setterOf(object: Untyped, property: string): Callback | null {
  return isClass(object)
    ? null
    : (Object.getOwnPropertyDescriptor(holderOf(object, property) ?? {}, property)?.set ?? null);
}

function readUndeclared(object: Untyped, traits: Traits, key: unknown): Untyped {
  if (key === "prototype" && isClass(object)) return prototypeOf(object);
  if (key === "constructor" && isVector(object)) return vectorType(elementTypeOf(object));
  const property = propertyFor(traits, key);
  const statics = builtInStatics(object);
  if (statics && Object.hasOwn(statics, property)) return statics[property];
  if (Object.hasOwn(object, property)) return object[property];
  const holder = holderOf(parentOf(object), property);
  if (holder === null) return traits.isDynamic || isPrototype(object) ? undefined : refuse(1069, object, key);
  return Reflect.get(holder, property, object);
}

/** Whether a function that was found on a prototype is a built-in's method, or one that was written in TypeScript. */
function isUndeclaredMethod(object: Untyped, key: unknown, value: Untyped): boolean {
  if (typeof key !== "string" || Object.hasOwn(object, key) || isClass(value)) return false;
  const holder = holderOf(object, key);
  if (isBuiltInMethod(value)) return parentOf(object) !== null && !Object.hasOwn(object, "constructor");
  return holder?.constructor?.prototype === holder && !Object.getOwnPropertyDescriptor(holder, key)?.enumerable;
}

export function getProperty(object: Untyped, key: unknown, from?: Class): Untyped {
  if (Array.isArray(object)) {
    if (key === "length") return object.length;
    const element = typeof key === "number" ? object[key] : undefined;
    if (element !== undefined || (typeof key === "number" && !isVector(object))) return element;
  }
  const type = classOrRefuse(object);
  if (isPlainKey(object, type, key)) {
    const value = object[key];
    if (value === undefined ? !(key in prototypeOf(type)) : typeof value !== "function") return value;
  }
  const traits = traitsOf(object, type);
  key = nameFor(object, key);
  const trait = findTrait(traits, key, from);
  if (trait) return read(object, trait);
  if (intercepts(object) && key !== "constructor") return object.$get(key);
  const index = indexFor(object, key);
  if (index !== undefined) {
    if (!isVector(object)) return object.getByte(index);
    checkIndex(object, index, object.length);
    return object[index];
  }
  const value = readUndeclared(object, traits, key);
  return typeof value === "function" && isUndeclaredMethod(object, key, value) ? bind(object, value) : value;
}

export function setProperty<T>(object: Untyped, key: unknown, value: T, from?: Class): T & Untyped {
  // Each kind of store has a line of its own, as V8 learns line by line what it will meet.
  if (Array.isArray(object)) {
    const element = typeof key === "number" ? elementTypeOf(object) : undefined;
    if (element !== undefined && (key as number) in object) {
      object[key as number] = coerce(value, element);
      return value;
    }
    if (element === undefined && typeof key === "number") {
      object[key] = value;
      return value;
    }
  }
  const type = classOrRefuse(object);
  if (isPlainKey(object, type, key)) {
    object[key] = value;
    return value;
  }
  const traits = traitsOf(object, type);
  key = nameFor(object, key);
  const trait = findTrait(traits, key, from, "writes");
  if (trait) {
    if (!trait.writes) refuse(trait.calling ? 1037 : 1074, object, key);
    write(object, trait, value);
    return value;
  }
  const index = indexFor(object, key);
  if (intercepts(object)) {
    object.$set(key, value);
  } else if (index === undefined) {
    writeUndeclared(object, traits, key, value);
  } else if (isVector(object)) {
    checkIndex(object, index, object.length + (isFixed(object) ? 0 : 1));
    object[index] = coerce(value, elementTypeOf(object));
  } else {
    object.setByte(index, value);
  }
  return value;
}

function writeUndeclared(object: Untyped, traits: Traits, key: unknown, value: unknown): void {
  const property = typeof key === "number" ? key : propertyFor(traits, key);
  if (!traits.isDynamic) {
    const isMember = Object(object) === object && property in object && !(property in Array.prototype);
    if (!isMember && !isPrototype(object)) refuse(1056, object, key);
  }
  if (!Reflect.set(object, property, value)) refuse(1074, object, key);
}

/** Every object has these, whatever else it intercepts. XML has its own. */
function isObjectMethod(object: Untyped, key: unknown): boolean {
  return typeof key === "string" && key in prototypeOf(Object) && !Object.hasOwn(object.constructor.prototype, key);
}

/** `object[key](...args)`. */
export function callProperty(object: Untyped, key: unknown, args: unknown[], from?: Class): Untyped {
  const type = classOrRefuse(object);
  // Parsers call the methods of the Strings and Arrays that they take out of Arrays.
  if (typeof object === "string" || (type === Array && isPlainKey(object, type, key) && !Object.hasOwn(object, key))) {
    const method = typeof key === "string" && prototypeOf(type)[key];
    if (isBuiltInMethod(method)) return method.apply(object, args);
  }
  const traits = traitsOf(object, type);
  key = nameFor(object, key);
  const trait = findTrait(traits, key, from);
  if (trait?.calling) return object[trait.property](...convertArguments(args, trait.calling));
  if (!trait && intercepts(object) && !isObjectMethod(object, key)) return object.$call(key, args);
  const isPlain = !trait && indexFor(object, key) === undefined;
  const callee = isPlain ? readUndeclared(object, traits, key) : getProperty(object, key, from);
  return callValue(callee, args, object, typeof key === "string" ? key : undefined);
}

/** `delete object[key]`. What a class declares cannot be deleted. */
export function deleteProperty(object: Untyped, key: unknown, from?: Class): boolean {
  const type = classOrRefuse(object);
  if (isPlainKey(object, type, key) && !isClass(object)) return Reflect.deleteProperty(object, key);
  const traits = traitsOf(object, type);
  key = nameFor(object, key);
  if (findTrait(traits, key, from)) return false;
  if (intercepts(object)) return object.$delete(key);
  // A Vector has no holes, so Flash does nothing.
  if (!traits.isDynamic) return indexFor(object, key) !== undefined;
  const property = propertyFor(traits, key);
  const isBuiltInStatic = isClass(object) && !declarationOf(object) && Object.hasOwn(object, property);
  if (isBuiltInStatic && !Object.prototype.propertyIsEnumerable.call(object, property)) return false;
  return Reflect.deleteProperty(object, property);
}

/** ActionScript's `key in object`, which sees only what is public. */
export function isIn(key: unknown, object: Untyped): boolean {
  const type = classOrRefuse(object);
  if (isPlainKey(object, type, key)) {
    if (Object.hasOwn(object, key)) return true;
    if (!(key in object || key in prototypeOf(type))) return false;
  }
  const traits = traitsOf(object, type);
  key = nameFor(object, key);
  if (key instanceof QName && findTrait(traits, key, undefined)) return true;
  if (hasOwnIn(traits, object, key)) return true;
  if (intercepts(object)) return false;
  const index = indexFor(object, key);
  return index === undefined
    ? holderOf(object, propertyFor(traits, key)) !== null
    : index >= 0 && index < object.length;
}
