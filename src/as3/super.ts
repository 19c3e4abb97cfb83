// `super[key]`, in a method of the class `from`. It reaches what the base class declares, and no override of that.
import { bind, convertArguments } from "./bind.ts";
import { callValue } from "./calls.ts";
import type { Class } from "./declarations.ts";
import { findTrait, refuse } from "./properties.ts";
import { prototypeOf } from "./prototypes.ts";
import { QName } from "./QName.ts";
import { traitsOf } from "./traits.ts";
import { stringOf, type Untyped } from "./values.ts";

function inherited(key: unknown, from: Class, half?: "writes") {
  const home = Object.getPrototypeOf(from.prototype);
  const trait = findTrait(traitsOf(from.prototype), key instanceof QName ? key : stringOf(key), from, half);
  return { home, trait };
}

/** The methods of the built-in classes are not declared. */
function builtInMethod(object: Untyped, key: unknown): Untyped {
  return prototypeOf(Array.isArray(object) ? Array : object instanceof Error ? Error : Object)[stringOf(key)];
}

export function getSuper(object: Untyped, key: unknown, from: Class): Untyped {
  const { home, trait } = inherited(key, from);
  if (!trait) return bind(object, builtInMethod(object, key) ?? refuse(1069, from.prototype, key));
  if (trait.calling) return bind(object, home[trait.property], trait.calling);
  if (!trait.reads) refuse(1077, from.prototype, key);
  if (trait.accessor) return trait.accessor.get(object);
  return trait.kind === "accessor" ? Reflect.get(home, trait.property, object) : object[trait.property];
}

export function setSuper<T>(object: Untyped, key: unknown, value: T, from: Class): T & Untyped {
  const { home, trait } = inherited(key, from, "writes");
  if (!trait?.writes) refuse(!trait ? 1056 : trait.calling ? 1037 : 1074, from.prototype, key);
  if (trait.accessor?.set) trait.accessor.set(object, value);
  else Reflect.set(home, trait.property, trait.convert?.(value), object);
  return value;
}

export function callSuper(object: Untyped, key: unknown, args: unknown[], from: Class): Untyped {
  const { home, trait } = inherited(key, from);
  if (trait?.calling) return home[trait.property].apply(object, convertArguments(args, trait.calling));
  const callee = trait
    ? getSuper(object, key, from)
    : (builtInMethod(object, key) ?? refuse(1070, from.prototype, key));
  return callValue(callee, args, object);
}
