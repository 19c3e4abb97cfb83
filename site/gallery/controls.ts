import { Event, Keyboard, KeyboardEvent, type Movie } from "molehill";
import type { Exhibit, Key, Pad, Switch } from "./catalogue.ts";
import { element } from "./dom.ts";

const CAPTIONS: Partial<Record<Key, string>> = {
  LEFT: "←",
  RIGHT: "→",
  UP: "↑",
  DOWN: "↓",
  PAGE_UP: "PgUp",
  PAGE_DOWN: "PgDn",
};

const caption = (key: Key): HTMLElement => element("kbd", {}, CAPTIONS[key] ?? key);

/** Buttons that do what the scene's keys do, by sending it those keys. */
export function createControls({ pads, switches }: Exhibit, movie: Movie): HTMLElement[] {
  return [...pads.map((pad) => createPad(pad, movie)), ...switches.map((control) => createSwitch(control, movie))];
}

function send(movie: Movie, type: string, key: Key): void {
  movie.stage.dispatchEvent(new KeyboardEvent(type, true, false, 0, Keyboard[key]));
}

function createPad({ label, alternative, keys }: Pad, movie: Movie): HTMLElement {
  const legend = element("legend", {}, label);
  if (alternative) legend.append(element("span", {}, ` · ${alternative}`));
  const buttons = Object.entries(keys).map(([action, key]) => createHoldButton(action, key, movie));
  return element("fieldset", {}, legend, ...buttons);
}

const isActivation = ({ key }: { key: string }): boolean => key === " " || key === "Enter";

/** A paused scene shows nothing new until its next frame. */
function stepIfPaused(movie: Movie): void {
  if (!movie.playing) movie.step();
}

function createHoldButton(action: string, key: Key, movie: Movie): HTMLElement {
  const button = element("button", { type: "button" }, `${action} `, caption(key));

  // Scenes look at their keys once a frame, so the briefest tap keeps its key down until a frame has ended.
  const afterFrame = (): void => {
    if (button.classList.contains("held")) return;
    movie.root.removeEventListener(Event.EXIT_FRAME, afterFrame);
    send(movie, KeyboardEvent.KEY_UP, key);
  };
  const tap = (): void => {
    movie.root.addEventListener(Event.EXIT_FRAME, afterFrame);
    send(movie, KeyboardEvent.KEY_DOWN, key);
    stepIfPaused(movie);
  };
  const press = (): void => {
    if (movie.playing) button.classList.add("held");
    tap();
  };
  const release = (): void => button.classList.remove("held");

  button.onpointerdown = press;
  button.onkeydown = (event) => {
    if (!isActivation(event)) return;
    event.preventDefault();
    press();
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = button.onkeyup = button.onblur = release;
  // Screen readers and voice control send a click with no press before it.
  button.onclick = ({ detail }) => {
    if (detail === 0) tap();
  };
  // A long touch would open a menu.
  button.oncontextmenu = (event) => event.preventDefault();
  return button;
}

function createSwitch({ label, key, field }: Switch, movie: Movie): HTMLElement {
  const button = element("button", { type: "button", role: "switch" }, `${label} `, caption(key));
  const showState = (): void => {
    button.ariaChecked = String(Reflect.get(movie.root, field));
  };
  showState();
  movie.stage.addEventListener(KeyboardEvent.KEY_UP, showState);
  button.onclick = () => {
    send(movie, KeyboardEvent.KEY_DOWN, key);
    send(movie, KeyboardEvent.KEY_UP, key);
    stepIfPaused(movie);
  };
  return button;
}
