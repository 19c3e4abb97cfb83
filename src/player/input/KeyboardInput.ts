import type { InteractiveObject } from "../../flash/display/InteractiveObject.ts";
import { focusByTab } from "../../flash/display/tree/focus.ts";
import { Event } from "../../flash/events/Event.ts";
import { KeyboardEvent } from "../../flash/events/KeyboardEvent.ts";
import { MouseEvent } from "../../flash/events/MouseEvent.ts";
import { mountedRuntimes } from "../../flash/system/runtime.ts";
import { Keyboard, lockKeys } from "../../flash/ui/Keyboard.ts";
import type { InputHost } from "./InputHost.ts";

type PageKeyEvent = globalThis.KeyboardEvent;

/** Where browsers, mostly Firefox, number a key otherwise than Flash did. */
const FLASH_KEY_CODES: Readonly<Record<number, number>> = { 59: 186, 61: 187, 173: 189 };

const MODIFIERS = ["Shift", "Control", "Alt", "CapsLock"];

/** The right one has the number that the menu key has on Windows. */
const isCommand = ({ key, keyCode }: PageKeyEvent): boolean => key === "Meta" || keyCode === 91 || keyCode === 224;

const CONTROL_CHARACTERS: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Delete: 127,
};

function toFlash(type: string, event: PageKeyEvent): KeyboardEvent {
  const { key, keyCode, location, ctrlKey, metaKey, altKey, shiftKey } = event;
  const charCode = key.length === 1 ? key.charCodeAt(0) : (CONTROL_CHARACTERS[key] ?? 0);
  const code = isCommand(event) ? Keyboard.COMMAND : (FLASH_KEY_CODES[keyCode] ?? keyCode);
  return new KeyboardEvent(
    type,
    true,
    false,
    charCode,
    code,
    location,
    ctrlKey || metaKey,
    altKey,
    shiftKey,
    ctrlKey,
    metaKey,
  );
}

/** Space, the page keys and the arrows. */
function scrollsPage({ keyCode, ctrlKey, metaKey, altKey }: PageKeyEvent): boolean {
  return keyCode >= Keyboard.SPACE && keyCode <= Keyboard.DOWN && !ctrlKey && !metaKey && !altKey;
}

/** Gives a movie the keys while it has the focus, or while nothing has and it is the page's only movie. */
export class KeyboardInput {
  readonly #host: InputHost;
  /** By physical key. */
  readonly #held: Map<string, PageKeyEvent> = new Map();
  #isActive: boolean;

  constructor(host: InputHost) {
    this.#host = host;
    this.#isActive = document.hasFocus() && this.#hasKeys();
    host.listen(window, "keydown", (event) => this.#keyDown(event));
    host.listen(window, "keyup", (event) => this.#keyUp(event));
    host.listen(window, "focus", () => this.#setActive(this.#hasKeys()));
    host.listen(window, "blur", () => this.#setActive(false));
    host.listen(window, "focusin", () => this.#setActive(this.#hasKeys()));
    // If the focus goes to another element, focusin follows and decides.
    host.listen(
      window,
      "focusout",
      (event) => event.relatedTarget || this.#setActive(this.#isActive && this.#hasKeys()),
    );
  }

  #hasKeys(): boolean {
    if (this.#host.view.element.matches(":focus-within")) return true;
    const { activeElement, body } = document;
    return mountedRuntimes.length === 1 && (activeElement === body || activeElement === null);
  }

  #keyDown(event: PageKeyEvent): void {
    if (!this.#hasKeys()) return;
    this.#held.set(event.code || String(event.keyCode), event);
    const target = this.#send(KeyboardEvent.KEY_DOWN, event);
    const isListening = target.willTrigger(KeyboardEvent.KEY_DOWN) || target.willTrigger(KeyboardEvent.KEY_UP);
    // Seen from the window, `target` stops at the host of a shadow tree.
    const [source] = event.composedPath();
    const isForControl = source instanceof HTMLElement && source.matches("input, textarea, button");
    if (isListening && scrollsPage(event) && !isForControl) event.preventDefault();
    const { stage, view } = this.#host;
    if (event.key === "Tab" && focusByTab(stage, event.shiftKey)) {
      event.preventDefault();
      if (!view.element.matches(":focus-within")) view.element.focus({ preventScroll: true });
    } else if ((event.key === "Enter" || event.key === " ") && stage.$isFocusFromKey && !isForControl) {
      event.preventDefault();
      stage.focus?.dispatchEvent(new MouseEvent(MouseEvent.CLICK, true, false, 0, 0));
    }
  }

  #keyUp(event: PageKeyEvent): void {
    // A Mac says nothing of the keys that are let go while Cmd is down.
    if (isCommand(event)) {
      for (const held of this.#held.values()) if (!isCommand(held) && !MODIFIERS.includes(held.key)) this.#keyUp(held);
    }
    if (this.#held.delete(event.code || String(event.keyCode)) || this.#hasKeys())
      this.#send(KeyboardEvent.KEY_UP, event);
  }

  #send(type: string, event: PageKeyEvent): InteractiveObject {
    lockKeys.capsLock = event.getModifierState("CapsLock");
    lockKeys.numLock = event.getModifierState("NumLock");
    const target = this.#host.stage.$keyTarget;
    target.dispatchEvent(toFlash(type, event));
    return target;
  }

  #setActive(isActive: boolean): void {
    if (isActive === this.#isActive) return;
    this.#isActive = isActive;
    // A key let go in another window sends nothing, and would stay down for ever.
    if (!isActive) for (const event of this.#held.values()) this.#keyUp(event);
    this.#host.stage.$host.runtime.broadcasts.send(isActive ? Event.ACTIVATE : Event.DEACTIVATE);
  }
}
