import { nameClass } from "../../as3/declarations.ts";
import { DisplayObject } from "../display/DisplayObject.ts";

/** Text that was laid out in the authoring tool, and is drawn as outlines. Only a timeline makes one. */
export class StaticText extends DisplayObject {
  /** @internal */
  $text: string = "";

  /** Null if its font does not say which characters the outlines are. */
  get text(): string {
    return (this.$text || null) as string;
  }
}

nameClass(StaticText, "flash.text::StaticText");
