import { nameClass } from "../../../as3/declarations.ts";
import { flashError } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import type { Untyped } from "../../../as3/values.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";
import type { ElementFormat } from "./ElementFormat.ts";
import type { GroupElement } from "./GroupElement.ts";
import type { TextBlock } from "./TextBlock.ts";

/** What a TextBlock holds: a TextElement, or a GroupElement of others. */
export class ContentElement {
  #elementFormat: ElementFormat | null = null;
  userData: Untyped;
  /** @internal */
  $block: TextBlock | null = null;
  /** @internal */
  $group: GroupElement | null = null;

  /** The lines' events are not mirrored, and text is not turned. */
  constructor(
    elementFormat: ElementFormat | null = null,
    _eventMirror: EventDispatcher | null = null,
    _textRotation: string = "rotate0",
  ) {
    if (new.target === ContentElement)
      throw flashError(2012, { args: ["ContentElement"], hint: "Make a TextElement." });
    this.elementFormat = elementFormat;
  }

  get elementFormat(): ElementFormat {
    return this.#elementFormat as ElementFormat;
  }
  set elementFormat(value: ElementFormat | null) {
    this.#elementFormat = value;
    if (value) value.locked = true;
    this.$changed();
  }

  get text(): string {
    return null as never;
  }

  get rawText(): string {
    return this.text;
  }

  get groupElement(): GroupElement {
    return this.$group as GroupElement;
  }

  get textBlock(): TextBlock {
    return (this.$group?.textBlock ?? this.$block) as TextBlock;
  }

  /** -1 while it is in no block. */
  get textBlockBeginIndex(): int {
    if (!this.textBlock) return -1;
    return this.$group ? this.$group.textBlockBeginIndex + this.$group.$offsetOf(this) : 0;
  }

  /** @internal The elements that hold its text, in order. */
  $leaves(): ContentElement[] {
    return [this];
  }

  /** @internal */
  $changed(): void {
    this.textBlock?.$invalidate();
  }
}

nameClass(ContentElement, "flash.text.engine::ContentElement");
