import { nameClass } from "../../as3/declarations.ts";
import { ArgumentError, errorsFrom, flashError, requireArgument } from "../../as3/errors.ts";
import { callProperty } from "../../as3/properties.ts";
import type { Untyped } from "../../as3/values.ts";
import { AsyncErrorEvent } from "../events/AsyncErrorEvent.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { StatusEvent } from "../events/StatusEvent.ts";
import { after, currentClock } from "../system/clock.ts";
import { currentRuntime, runAs } from "../system/runtime.ts";
import { copyByAmf } from "../utils/amf/codec.ts";

const MAX_BYTES = 40 * 1024;
const OWN_METHODS: readonly string[] = ["send", "connect", "close", "allowDomain", "allowInsecureDomain", "domain"];

const connectionError = /* @__PURE__ */ errorsFrom({
  2082: [ArgumentError, "Connect failed because the object is already connected."],
  2083: [ArgumentError, "Close failed because the object is not connected."],
  2084: [ArgumentError, "The AMF encoding of the arguments cannot exceed 40K."],
  2085: [ArgumentError, "Parameter %1 must be non-empty string."],
});

const receivers: Map<string, LocalConnection> = /* @__PURE__ */ new Map();

function requireText(text: string, parameter: string): void {
  requireArgument(text, parameter);
  if (text === "") throw connectionError(2085, { args: [parameter] });
}

/** Calls between the movies of one page. */
export class LocalConnection extends EventDispatcher {
  static readonly isSupported: boolean = true;

  /** What has the methods that others call. */
  client: Untyped = this;
  #name: string | null = null;

  get domain(): string {
    return globalThis.location?.hostname || "localhost";
  }

  /** Has no effect: a page's movies all have its domain. */
  allowDomain(..._domains: string[]): void {}

  /** Has no effect. */
  allowInsecureDomain(..._domains: string[]): void {}

  connect(connectionName: string): void {
    requireText(connectionName, "connectionName");
    if (connectionName.includes(":")) throw flashError(2004, { hint: "Only a sender may name a domain." });
    const name = this.#fullName(connectionName);
    if (this.#name !== null || receivers.has(name)) throw connectionError(2082);
    this.#name = name;
    receivers.set(name, this);
    this.$runtime ??= currentRuntime();
    this.$runtime?.signal.addEventListener("abort", () => this.#disconnect());
  }

  close(): void {
    if (this.#name === null) throw connectionError(2083);
    this.#disconnect();
  }

  /** The call is made later, with copies of the arguments. A StatusEvent says whether anyone was there. */
  send(connectionName: string, methodName: string, ...args: Untyped[]): void {
    requireText(connectionName, "connectionName");
    requireText(methodName, "methodName");
    if (OWN_METHODS.includes(methodName)) throw flashError(2004, { hint: `${methodName} cannot be called.` });
    const { copy, size } = copyByAmf(args.map((value) => (typeof value === "function" ? undefined : value)));
    if (size > MAX_BYTES) throw connectionError(2084);
    const name = this.#fullName(connectionName);
    const wasThere = receivers.has(name);
    after(currentClock(), 0, () => {
      const receiver = wasThere ? receivers.get(name) : undefined;
      this.dispatchEvent(
        new StatusEvent(StatusEvent.STATUS, false, false, null as never, receiver ? "status" : "error"),
      );
      if (receiver) runAs(receiver.$runtime, () => receiver.#receive(methodName, copy));
    });
  }

  #fullName(name: string): string {
    return (/^_|:/.test(name) ? name : `${this.domain}:${name}`).toLowerCase();
  }

  #disconnect(): void {
    if (this.#name !== null) receivers.delete(this.#name);
    this.#name = null;
  }

  #receive(methodName: string, args: unknown[]): void {
    try {
      callProperty(this.client, methodName, args);
    } catch (error) {
      const text = `Error #2095: flash.net.LocalConnection was unable to invoke callback ${methodName}.`;
      this.dispatchEvent(new AsyncErrorEvent(AsyncErrorEvent.ASYNC_ERROR, false, false, text, error as Error));
    }
  }
}

nameClass(LocalConnection, "flash.net::LocalConnection");
