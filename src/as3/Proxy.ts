import { nameClass } from "./declarations.ts";
import { numberedError } from "./errors.ts";
import { Interceptor } from "./Interceptor.ts";
import { Namespace } from "./Namespace.ts";
import { QName } from "./QName.ts";
import { defaultText, type int, stringOf, type Untyped } from "./values.ts";

export const flash_proxy = /* @__PURE__ */ new Namespace("http://www.adobe.com/2006/actionscript/flash/proxy");

function notOverridden(id: number, method: string): never {
  throw numberedError(Error, id, `The Proxy class does not implement ${method}. It must be overridden by a subclass.`);
}

/** A name comes as a QName, and an index as text. */
function nameOf(key: unknown): unknown {
  if (key instanceof QName) return key;
  const text = stringOf(key);
  return /^\d+$/.test(text) ? text : new QName("", text);
}

/** `flash.utils.Proxy`. Its methods carry their namespace in their names, as a subclass may have public ones like them. */
class FlashProxy extends Interceptor {
  flash_proxy_getProperty(_name: Untyped): Untyped {
    return notOverridden(2088, "getProperty");
  }

  flash_proxy_setProperty(_name: Untyped, _value: Untyped): void {
    notOverridden(2089, "setProperty");
  }

  flash_proxy_callProperty(_name: Untyped, ..._args: Untyped[]): Untyped {
    return notOverridden(2090, "callProperty");
  }

  flash_proxy_hasProperty(_name: Untyped): boolean {
    return notOverridden(2091, "hasProperty");
  }

  flash_proxy_deleteProperty(_name: Untyped): boolean {
    return notOverridden(2092, "deleteProperty");
  }

  flash_proxy_getDescendants(_name: Untyped): Untyped {
    return notOverridden(2093, "getDescendants");
  }

  flash_proxy_nextNameIndex(_index: int): int {
    return notOverridden(2105, "nextNameIndex");
  }

  flash_proxy_nextName(_index: int): string {
    return notOverridden(2106, "nextName");
  }

  flash_proxy_nextValue(_index: int): Untyped {
    return notOverridden(2107, "nextValue");
  }

  flash_proxy_isAttribute(name: Untyped): boolean {
    return name instanceof QName && name.$isAttribute;
  }

  $get(key: unknown): Untyped {
    return this.flash_proxy_getProperty(nameOf(key));
  }

  $set(key: unknown, value: unknown): void {
    this.flash_proxy_setProperty(nameOf(key), value);
  }

  $has(key: unknown): boolean {
    return this.flash_proxy_hasProperty(stringOf(key));
  }

  $delete(key: unknown): boolean {
    return this.flash_proxy_deleteProperty(nameOf(key));
  }

  $call(key: unknown, args: unknown[]): Untyped {
    return this.flash_proxy_callProperty(nameOf(key), ...args);
  }

  /** Flash asked `callProperty` for this too. Where that is not overridden it threw, which helps nobody. */
  override toString(): string {
    const isAnswered = this.flash_proxy_callProperty !== FlashProxy.prototype.flash_proxy_callProperty;
    return isAnswered ? stringOf(this.$call("toString", [])) : defaultText(this);
  }

  /** `proxy..name`. */
  $descendants(key: unknown): Untyped {
    return this.flash_proxy_getDescendants(nameOf(key));
  }

  *$keys(): Iterable<Untyped> {
    for (const index of this.#indices()) yield this.flash_proxy_nextName(index);
  }

  *$values(): Iterable<Untyped> {
    for (const index of this.#indices()) yield this.flash_proxy_nextValue(index);
  }

  *#indices(): Iterable<int> {
    for (let i = this.flash_proxy_nextNameIndex(0); i !== 0; i = this.flash_proxy_nextNameIndex(i)) yield i;
  }
}

nameClass(FlashProxy, "flash.utils::Proxy");

export { FlashProxy as Proxy };
