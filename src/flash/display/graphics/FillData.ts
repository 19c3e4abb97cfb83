import type { Graphics } from "../Graphics.ts";
import type { Fill } from "./fills.ts";

/** What the classes that describe a fill have in common. */
export abstract class FillData {
  /** @internal */
  abstract $toFill(): Fill | null;

  /** @internal */
  $drawWith(graphics: Graphics): void {
    graphics.$edit().setFill(this.$toFill());
  }
}
