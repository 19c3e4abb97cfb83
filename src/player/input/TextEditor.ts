import { cssColor, toDOMMatrix } from "../../flash/display/paint/canvas.ts";
import { globalMatrix } from "../../flash/display/tree/geometry.ts";
import { Event } from "../../flash/events/Event.ts";
import { TextEvent } from "../../flash/events/TextEvent.ts";
import { cssFont } from "../../flash/text/rich/style.ts";
import type { TextField } from "../../flash/text/TextField.ts";
import { append, PLACED } from "../dom.ts";
import type { InputHost } from "./InputHost.ts";

const STYLE =
  `${PLACED}z-index:1;transform-origin:0 0;box-sizing:border-box;padding:2px;background:none;outline:0;resize:none;` +
  "scrollbar-width:none;user-select:text;-webkit-user-select:text;";

/** Whether `restrict` lets every character through. Each ^ in it switches between allowing and forbidding. */
function isPermitted(text: string, restrict: string | null): boolean {
  if (restrict === null) return true;
  return [...text].every((character) => {
    let isAllowed = restrict.startsWith("^");
    let isAllowing = true;
    for (const [token, from, to = from] of restrict.matchAll(/\^|\\?(.)(?:-\\?(.))?/gsu)) {
      if (token === "^") isAllowing = !isAllowing;
      else if (character >= from && character <= to) isAllowed = isAllowing;
    }
    return isAllowed;
  });
}

/** Lays the browser's own text box over the input TextField that has the focus, for the caret, IME and clipboard. */
export class TextEditor {
  readonly #host: InputHost;
  #editing: { field: TextField; box: HTMLInputElement | HTMLTextAreaElement; revision: number } | null = null;

  constructor(host: InputHost) {
    this.#host = host;
    const { element } = host.view;
    host.listen(element, "beforeinput", (event) => this.#offer(event));
    host.listen(element, "input", () => this.#accept());
    // A phone shows its keyboard only for a box that is focused within the tap itself.
    host.listen(element, "click", () => {
      this.update();
      this.#editing?.box.focus({ preventScroll: true });
    });
  }

  /** Follows the focus, and the field's text and place. */
  update(): void {
    const { stage } = this.#host;
    const field = stage.focus?.$editableField() ?? null;
    if (field !== (this.#editing?.field ?? null)) this.#edit(field);
    if (!this.#editing || this.#editing.revision === stage.$revision) return;
    this.#editing.revision = stage.$revision;
    this.#show(this.#editing.field, this.#editing.box);
  }

  #edit(field: TextField | null): void {
    const { element } = this.#host.view;
    if (this.#editing) {
      if (this.#editing.box.matches(":focus")) element.focus({ preventScroll: true });
      this.#editing.box.remove();
      this.#editing.field.$set("isBeingEdited", false);
    }
    this.#editing = field && {
      field,
      box: append(element, field.multiline ? "textarea" : "input", STYLE),
      revision: NaN,
    };
    this.#editing?.field.$set("isBeingEdited", true);
    this.#editing?.box.focus({ preventScroll: true });
  }

  #show(field: TextField, box: HTMLInputElement | HTMLTextAreaElement): void {
    const { color, align } = field.$style;
    const { left, width, height } = field.$box.fitted();
    const matrix = globalMatrix(field);
    matrix.concat(this.#host.view.matrix(1));
    Object.assign(box.style, {
      transform: String(toDOMMatrix(matrix).translate(left, 0)),
      width: `${width}px`,
      height: field.multiline ? `${height}px` : "auto",
      font: cssFont(field.$style),
      color: cssColor(color),
      textAlign: align,
      whiteSpace: field.wordWrap ? "pre-wrap" : "pre",
    });
    box.spellcheck = false;
    box.setAttribute("type", field.displayAsPassword ? "password" : "text");
    if (field.maxChars > 0) box.maxLength = field.maxChars;
    else box.removeAttribute("maxlength");
    const text = field.text.replaceAll("\r", "\n");
    if (box.value !== text) box.value = text;
  }

  #offer(event: InputEvent): void {
    const field = this.#editing?.field;
    if (!field || !event.data) return;
    const isAllowed =
      isPermitted(event.data, field.restrict) &&
      field.dispatchEvent(new TextEvent(TextEvent.TEXT_INPUT, true, true, event.data));
    if (!isAllowed) event.preventDefault();
  }

  #accept(): void {
    if (!this.#editing) return;
    const { field, box } = this.#editing;
    field.text = box.value;
    field.dispatchEvent(new Event(Event.CHANGE, true));
  }
}
