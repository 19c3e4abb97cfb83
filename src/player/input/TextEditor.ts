import type { DisplayObject } from "../../flash/display/DisplayObject.ts";
import type { InteractiveObject } from "../../flash/display/InteractiveObject.ts";
import { cssColor, toDOMMatrix } from "../../flash/display/paint/canvas.ts";
import { globalMatrix } from "../../flash/display/tree/geometry.ts";
import { Event } from "../../flash/events/Event.ts";
import { TextEvent } from "../../flash/events/TextEvent.ts";
import { cssFont } from "../../flash/text/rich/style.ts";
import type { TextField } from "../../flash/text/TextField.ts";
import { append, PLACED } from "../dom.ts";
import type { InputHost } from "./InputHost.ts";
import { restricted } from "./restrict.ts";

const STYLE =
  `${PLACED}z-index:1;transform-origin:0 0;box-sizing:border-box;padding:2px;background:none;outline:0;resize:none;` +
  "scrollbar-width:none;user-select:text;-webkit-user-select:text;";
const HIDDEN = "opacity:0;pointer-events:none;";

type Box = HTMLInputElement | HTMLTextAreaElement;

interface Editing {
  readonly target: InteractiveObject;
  /** Null for an object that only listens for TEXT_INPUT. */
  readonly field: TextField | null;
  readonly box: Box;
  revision: number;
  /** The selection that the field and the box last agreed on. */
  selection: string;
}

const alphaOf = (object: DisplayObject | null): number =>
  object ? Number(object.visible) * object.alpha * alphaOf(object.$holder) : 1;

const selectionOf = ({ $box: { selection } }: TextField): string => `${selection.anchor} ${selection.caret}`;

/**
 * Lays the browser's own text box over the input TextField that has the focus, for the caret, IME and clipboard.
 * An object that draws its own text, and listens for TEXT_INPUT, gets a box that cannot be seen.
 */
export class TextEditor {
  readonly #host: InputHost;
  #editing: Editing | null = null;

  constructor(host: InputHost) {
    this.#host = host;
    const { element } = host.view;
    host.listen(element, "beforeinput", (event) => this.#offer(event));
    host.listen(element, "input", (event) => this.#accept(event instanceof InputEvent && event.isComposing));
    host.listen(element, "compositionend", () => this.#accept(false));
    host.listen(element, "keydown", () => this.#readSelection());
    host.listen(document, "selectionchange", () => this.#readSelection());
    // A phone shows its keyboard only for a box that is focused within the tap itself.
    host.listen(element, "click", () => {
      this.update();
      this.#editing?.box.focus({ preventScroll: true });
    });
  }

  /** Follows the focus, and the field's text, selection and place. */
  update(): void {
    const { stage } = this.#host;
    const focus = stage.$keyTarget;
    const takesText =
      focus !== stage &&
      (focus.$editableField() || focus.needsSoftKeyboard || focus.hasEventListener(TextEvent.TEXT_INPUT));
    const target = takesText ? focus : null;
    if (target !== (this.#editing?.target ?? null) || (target && target.$editableField() !== this.#editing?.field))
      this.#edit(target);
    this.#readSelection();
    const editing = this.#editing;
    if (!editing?.field || editing.revision === stage.$revision) return;
    editing.revision = stage.$revision;
    this.#show(editing.field, editing.box);
    if (editing.selection === selectionOf(editing.field)) return;
    editing.selection = selectionOf(editing.field);
    const { begin, end, caret } = editing.field.$box.selection;
    editing.box.setSelectionRange(begin, end, caret < end ? "backward" : "forward");
  }

  #edit(target: InteractiveObject | null): void {
    const { element } = this.#host.view;
    if (this.#editing) {
      if (this.#editing.box.matches(":focus")) element.focus({ preventScroll: true });
      this.#editing.box.remove();
      this.#editing.field?.$set("isBeingEdited", false);
    }
    const field = target?.$editableField() ?? null;
    this.#editing = target && {
      target,
      field,
      box: append(element, field && !field.multiline ? "input" : "textarea", field ? STYLE : STYLE + HIDDEN),
      revision: NaN,
      selection: "",
    };
    field?.$set("isBeingEdited", true);
    this.#editing?.box.focus({ preventScroll: true });
  }

  #show(field: TextField, box: Box): void {
    const style = field.$box.runs[0]?.style ?? field.$style;
    const { left, width, height, lines } = field.$box.fitted();
    const matrix = globalMatrix(field);
    matrix.concat(this.#host.view.matrix(1));
    const alpha = alphaOf(field);
    Object.assign(box.style, {
      transform: String(toDOMMatrix(matrix).translate(left, 0)),
      width: `${width}px`,
      height: field.multiline ? `${height}px` : "auto",
      font: cssFont(style),
      lineHeight: lines.length > 1 ? `${lines[1].top}px` : "normal",
      letterSpacing: `${style.letterSpacing}px`,
      fontKerning: style.kerning ? "normal" : "none",
      color: cssColor(style.color),
      opacity: alpha,
      pointerEvents: alpha > 0 ? "auto" : "none",
      textAlign: style.align,
      whiteSpace: field.wordWrap ? "pre-wrap" : "pre",
    });
    box.spellcheck = false;
    box.setAttribute("type", field.displayAsPassword ? "password" : "text");
    if (field.maxChars > 0) box.maxLength = field.maxChars;
    else box.removeAttribute("maxlength");
    const text = field.text.replaceAll("\r", "\n");
    if (box.value === text) return;
    box.value = text;
    if (this.#editing) this.#editing.selection = "";
  }

  /** Copies the box's selection to the field, unless the movie has just set another. */
  #readSelection(): void {
    const editing = this.#editing;
    if (!editing?.field || editing.selection !== selectionOf(editing.field)) return;
    const { selectionStart, selectionEnd, selectionDirection } = editing.box;
    const ends = [selectionStart ?? 0, selectionEnd ?? 0];
    const [anchor, caret] = selectionDirection === "backward" ? ends.reverse() : ends;
    editing.field.$box.selection.set(anchor, caret, editing.field.length);
    editing.selection = selectionOf(editing.field);
  }

  #offer(event: InputEvent): void {
    const { field, box } = this.#editing ?? {};
    const typed = event.inputType === "insertLineBreak" && field?.multiline ? "\n" : event.data;
    if (!field || !box || !typed) return;
    const isWanted = field.dispatchEvent(new TextEvent(TextEvent.TEXT_INPUT, true, true, typed));
    const allowed = typed === "\n" ? typed : restricted(typed, field.restrict);
    if (isWanted && allowed === typed) return;
    event.preventDefault();
    if (!isWanted || !event.cancelable) return;
    const [begin, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    const room = field.maxChars > 0 ? Math.max(field.maxChars - box.value.length + end - begin, 0) : Infinity;
    if (allowed) box.setRangeText(allowed.slice(0, room), begin, end, "end");
    this.#accept(false);
  }

  #accept(isComposing: boolean): void {
    if (!this.#editing) return;
    const { target, field, box } = this.#editing;
    const text = box.value.replaceAll("\n", "\r");
    if (!field) {
      if (isComposing || !text) return;
      box.value = "";
      target.dispatchEvent(new TextEvent(TextEvent.TEXT_INPUT, true, true, text));
      return;
    }
    const old = field.text;
    if (text === old) return;
    // Only the part that differs is replaced, so that the rest keeps its formats.
    let [start, rest] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (start < shorter && old[start] === text[start]) start++;
    while (start + rest < shorter && old.at(-1 - rest) === text.at(-1 - rest)) rest++;
    field.replaceText(start, old.length - rest, text.slice(start, text.length - rest));
    this.#editing.selection = selectionOf(field);
    this.#readSelection();
    field.dispatchEvent(new Event(Event.CHANGE, true));
  }
}
