import { nameClass } from "../../../as3/declarations.ts";
import { flashError } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";
import { ContentElement } from "./ContentElement.ts";
import type { ElementFormat } from "./ElementFormat.ts";

/** Text in one format. */
export class TextElement extends ContentElement {
  #text: string | null;

  constructor(
    text: string | null = null,
    elementFormat: ElementFormat | null = null,
    eventMirror: EventDispatcher | null = null,
    textRotation: string = "rotate0",
  ) {
    super(elementFormat, eventMirror, textRotation);
    this.#text = text;
  }

  override get text(): string {
    return this.#text as string;
  }
  override set text(value: string | null) {
    this.#text = value;
    this.$changed();
  }

  replaceText(beginIndex: int, endIndex: int, newText: string | null): void {
    const text = this.#text ?? "";
    if (Math.min(beginIndex, endIndex) < 0 || Math.max(beginIndex, endIndex) > text.length) {
      throw flashError(2006, { hint: `The range is ${beginIndex} to ${endIndex}, of ${text.length} characters.` });
    }
    this.text = text.slice(0, beginIndex) + (newText ?? "") + text.slice(endIndex);
  }
}

nameClass(TextElement, "flash.text.engine::TextElement");
