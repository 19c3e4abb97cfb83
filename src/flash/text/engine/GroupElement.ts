import { nameClass } from "../../../as3/declarations.ts";
import { flashError } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import { vectorOf } from "../../../as3/vector-mark.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";
import { ContentElement } from "./ContentElement.ts";
import type { ElementFormat } from "./ElementFormat.ts";

const lengthOf = (element: ContentElement): int => element.rawText?.length ?? 0;

/** Elements that follow each other, so that one line can have several formats. */
export class GroupElement extends ContentElement {
  #elements: ContentElement[] = [];

  constructor(
    elements: ContentElement[] | null = null,
    elementFormat: ElementFormat | null = null,
    eventMirror: EventDispatcher | null = null,
    textRotation: string = "rotate0",
  ) {
    super(elementFormat, eventMirror, textRotation);
    this.setElements(elements);
  }

  override get text(): string {
    return (this.#elements.map((element) => element.text ?? "").join("") || null) as string;
  }

  get elementCount(): int {
    return this.#elements.length;
  }

  getElementAt(index: int): ContentElement {
    this.#checkRange(index, index + 1);
    return this.#elements[index];
  }

  getElementIndex(element: ContentElement): int {
    return this.#elements.indexOf(element);
  }

  getElementAtCharIndex(charIndex: int): ContentElement {
    let rest = charIndex;
    for (const element of charIndex < 0 ? [] : this.#elements) {
      rest -= lengthOf(element);
      if (rest < 0) return element;
    }
    throw flashError(2006, { hint: `The index is ${charIndex}, and the group has ${lengthOf(this)} characters.` });
  }

  setElements(value: ContentElement[] | null): void {
    this.replaceElements(0, this.#elements.length, value);
  }

  /** Gives the elements that it took out. */
  replaceElements(beginIndex: int, endIndex: int, newElements: ContentElement[] | null): ContentElement[] {
    this.#checkRange(beginIndex, endIndex);
    const added = [...(newElements ?? [])];
    const removed = this.#elements.splice(beginIndex, endIndex - beginIndex, ...added);
    for (const element of removed) element.$group = null;
    for (const element of added) element.$group = this;
    this.$changed();
    return vectorOf(ContentElement, removed);
  }

  /** @internal */
  $offsetOf(element: ContentElement): int {
    return this.#elements.slice(0, this.getElementIndex(element)).reduce((sum, before) => sum + lengthOf(before), 0);
  }

  /** @internal */
  override $leaves(): ContentElement[] {
    return this.#elements.flatMap((element) => element.$leaves());
  }

  #checkRange(begin: int, end: int): void {
    if (begin >= 0 && begin <= end && end <= this.#elements.length) return;
    throw flashError(2006, { hint: `The range is ${begin} to ${end}, of ${this.#elements.length} elements.` });
  }
}

nameClass(GroupElement, "flash.text.engine::GroupElement");
