import { nameClass } from "../../as3/declarations.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { NetStatusEvent } from "../events/NetStatusEvent.ts";

/** @internal */
export function statusEvent(code: string, level: "status" | "error" = "status"): NetStatusEvent {
  return new NetStatusEvent(NetStatusEvent.NET_STATUS, false, false, { code, level });
}

/** What a NetStream is made with. Only `connect(null)`, for video files, succeeds: a browser cannot speak RTMP. */
export class NetConnection extends EventDispatcher {
  #connected: boolean = false;
  /** Has no effect: there is no server to call it. */
  client: object = this;

  get connected(): boolean {
    return this.#connected;
  }

  connect(command: string | null, ..._args: unknown[]): void {
    this.#connected = command === null;
    this.dispatchEvent(
      this.#connected
        ? statusEvent("NetConnection.Connect.Success")
        : statusEvent("NetConnection.Connect.Failed", "error"),
    );
  }

  close(): void {
    this.#connected = false;
  }
}

nameClass(NetConnection, "flash.net::NetConnection");
