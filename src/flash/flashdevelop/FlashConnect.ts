import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { trace } from "../../as3/values.ts";

/** FlashDevelop put this on every project's source path, to trace to its own panel. Here that is the console. */
export class FlashConnect {
  static trace(value: unknown, _level: int = 1): void {
    trace(value);
  }

  static atrace(...values: unknown[]): void {
    trace(values.join(","));
  }
}

nameClass(FlashConnect, "org.flashdevelop.utils::FlashConnect");
