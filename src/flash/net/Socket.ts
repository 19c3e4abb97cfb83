import { nameClass } from "../../as3/declarations.ts";
import { numberedError } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import { IOError } from "../errors/IOError.ts";
import { IOErrorEvent } from "../events/IOErrorEvent.ts";
import { after, currentClock } from "../system/clock.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import { InputStream } from "./loading/InputStream.ts";

/** A page cannot open a socket, so every `connect` ends in IO_ERROR, as it did in Flash when nobody answered. */
export class Socket extends InputStream {
  timeout: uint = 20000;

  constructor(host: string | null = null, port: int = 0) {
    super();
    if (host !== null) this.connect(host, port);
  }

  get connected(): boolean {
    return false;
  }

  connect(host: string | null, _port: int): void {
    const text = `Error #2031: Socket Error. URL: ${host}`;
    after(currentClock(), 0, () => {
      this.dispatchEvent(new IOErrorEvent(IOErrorEvent.IO_ERROR, false, false, text, 2031));
    });
  }

  flush(): void {
    this.$opened();
  }

  close(): void {
    this.$opened();
  }

  /** @internal */
  $opened(): ByteArray {
    throw numberedError(IOError, 2002, "Operation attempted on invalid socket.", "A page cannot open a socket.");
  }
}

nameClass(Socket, "flash.net::Socket", { description: { implements: ["flash.utils::IDataInput"] } });
