import { KeyboardEvent } from "molehill";
import { element } from "../dom.ts";
import type { Exhibit, Key, Pad, Switch } from "./catalogue.ts";
import { SCROLLING_KEYS } from "./keys.ts";
import type { Remote } from "./Remote.ts";

const caption = (key: Key): HTMLElement =>
  element("kbd", { className: key in SCROLLING_KEYS ? "scrolls" : "" }, SCROLLING_KEYS[key] ?? key);

/** Buttons that do what the scene's keys do, by sending it those keys. */
export function createControls({ pads, switches }: Exhibit, remote: Remote): HTMLElement[] {
  return [...pads.map((pad) => createPad(pad, remote)), ...switches.flatMap((each) => createSwitch(each, remote))];
}

function createPad({ label, alternative, keys }: Pad, remote: Remote): HTMLElement {
  const legend = element("legend", {}, label);
  if (alternative) legend.append(element("span", {}, ` · ${alternative}`));
  const buttons = Object.entries(keys).map(([action, key]) => createHoldButton(action, key, remote));
  return element("fieldset", {}, legend, ...buttons);
}

const isActivation = ({ key }: { key: string }): boolean => key === " " || key === "Enter";

function createHoldButton(action: string, key: Key, remote: Remote): HTMLElement {
  const button = element("button", { type: "button" }, `${action} `, caption(key));
  const release = (): void => remote.release(key);

  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    // First, because a scene forgets its keys when the focus leaves it.
    button.focus({ preventScroll: true, focusVisible: false });
    remote.press(key);
  };
  button.onkeydown = (event) => {
    if (!isActivation(event)) return;
    event.preventDefault();
    remote.press(key);
  };
  button.onkeyup = (event) => {
    if (isActivation(event)) release();
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = button.onblur = release;
  // Screen readers and voice control send a click with no press before it.
  button.onclick = ({ detail }) => {
    if (detail !== 0) return;
    remote.press(key);
    release();
  };
  // Safari would take the focus away again, and a long touch would open a menu.
  button.onmousedown = button.oncontextmenu = (event: MouseEvent) => event.preventDefault();
  return button;
}

function createSwitch({ label, key, field, flaw }: Switch, remote: Remote): HTMLElement[] {
  const { root, stage } = remote.movie;
  const button = element("button", { type: "button", role: "switch" }, `${label} `, caption(key));
  const showState = (): void => {
    button.ariaChecked = String(Reflect.get(root, field));
  };
  showState();
  stage.addEventListener(KeyboardEvent.KEY_UP, showState);
  button.onclick = () => remote.flip(key);
  if (!flaw) return [button];
  button.setAttribute("aria-describedby", field);
  return [button, element("p", { id: field }, flaw)];
}
