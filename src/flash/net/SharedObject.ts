import { nameClass } from "../../as3/declarations.ts";
import { errorsFrom, requireArgument } from "../../as3/errors.ts";
import { deleteProperty, setProperty } from "../../as3/properties.ts";
import type { int, uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { type Clock, currentClock } from "../system/clock.ts";
import { currentRuntime, type Runtime, runAs } from "../system/runtime.ts";
import { SharedObjectFlushStatus } from "./SharedObjectFlushStatus.ts";
import { storagePlace } from "./storage/place.ts";
import { Slot } from "./storage/Slot.ts";
import { writeSol } from "./storage/sol.ts";

const storageError = /* @__PURE__ */ errorsFrom({
  2130: [Error, "Unable to flush SharedObject."],
  2134: [Error, "Cannot create SharedObject."],
});

/** Each movie's, by key. */
const opened: WeakMap<Clock, Map<string, SharedObject>> = /* @__PURE__ */ new WeakMap();

/** Data that outlives the page, in the browser's `localStorage`. Projects never share one, whatever its path. */
export class SharedObject extends EventDispatcher {
  /** These have no effect: it is always kept as AMF3, and there is no server to call a client. */
  static defaultObjectEncoding: uint = 3;
  objectEncoding: uint = 3;
  client: Untyped = this;
  #name: string = "";
  #slot: Slot | null = null;
  #data: object = {};

  /** Gives the same object for the same name and path. */
  static getLocal(name: string, localPath: string | null = null, _secure: boolean = false): SharedObject {
    requireArgument(name, "name");
    if (!/^[^~%&\\;:"',<>?# ]+$/.test(name)) {
      throw storageError(2134, {
        hint: `A name cannot be empty, or have a space or ~%&\\;:"',<>?#, as "${name}" does.`,
      });
    }
    const runtime = currentRuntime();
    const key = `molehill.SharedObject ${JSON.stringify([...storagePlace(runtime), localPath ?? "", name])}`;
    const known = opened.get(currentClock()) ?? new Map<string, SharedObject>();
    const object = known.get(key) ?? new SharedObject().#open(key, name, runtime);
    opened.set(currentClock(), known.set(key, object));
    return object;
  }

  /** Its properties are saved by `flush`, and also when the page is hidden or left, or the movie is disposed. */
  get data(): Untyped {
    return this.#data;
  }

  /** In bytes. */
  get size(): uint {
    return writeSol(this.#name, this.#data).length;
  }

  /** Null removes the property. */
  setProperty(propertyName: string, value: Untyped = null): void {
    if (value === null) deleteProperty(this.#data, propertyName);
    else setProperty(this.#data, propertyName, value);
  }

  /** Has no effect: every property is looked at when it is saved. */
  setDirty(_propertyName: string): void {}

  /** Throws #2130 if the browser's storage is full or refused. What was saved before then stays. */
  flush(_minDiskSpace: int = 0): string {
    this.#save(true);
    return SharedObjectFlushStatus.FLUSHED;
  }

  /** Empties `data`, and removes what was saved. */
  clear(): void {
    for (const name of Object.keys(this.#data)) Reflect.deleteProperty(this.#data, name);
    this.#save(true);
  }

  close(): void {
    this.#save(false);
  }

  #open(key: string, name: string, runtime: Runtime | null): this {
    this.#name = name;
    this.#slot = new Slot(key, name);
    this.#data = this.#slot.load();
    const save = (): void => runAs(runtime, () => this.#save(false));
    const signal = runtime?.signal;
    // A phone may end a hidden page with no further event.
    for (const type of ["visibilitychange", "pagehide"]) globalThis.addEventListener?.(type, save, { signal });
    signal?.addEventListener("abort", save);
    return this;
  }

  #save(forced: boolean): void {
    try {
      this.#slot?.save(this.#data, forced);
    } catch (error) {
      throw error instanceof DOMException ? storageError(2130, { hint: error.message }) : error;
    }
  }
}

nameClass(SharedObject, "flash.net::SharedObject");
