import { Keyboard } from "molehill";
import type { Exhibit, Key } from "./catalogue.ts";
import type { Remote } from "./Remote.ts";

/** The keys that also scroll the page, and how each is shown. */
export const SCROLLING_KEYS: Partial<Record<Key, string>> = {
  LEFT: "←",
  RIGHT: "→",
  UP: "↑",
  DOWN: "↓",
  PAGE_UP: "PgUp",
  PAGE_DOWN: "PgDn",
};

/**
 * Gives a scene the keys that the page shows for it, and no others. Letters work anywhere on the page;
 * the keys that scroll work while the focus is on the scene or on one of its controls.
 */
export function routeKeys({ pads, switches }: Exhibit, remote: Remote, reset: () => void): void {
  const { signal } = remote.movie;
  const padKeys = pads.flatMap(({ keys }) => Object.values(keys));
  const shown: Key[] = [...padKeys, ...switches.map(({ key }) => key), "R"];
  const keyOf = (event: KeyboardEvent): Key | undefined => shown.find((key) => Keyboard[key] === event.keyCode);

  const onKeyDown = (event: KeyboardEvent): void => {
    // The player listens on the window, and would hand the scene every key.
    event.stopPropagation();
    // On a Mac, a key that is let go while Command is down sends nothing.
    if (event.metaKey) remote.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    if (!key || (key in SCROLLING_KEYS && !(event.target as Element).closest(".steers"))) return;
    event.preventDefault();
    if (padKeys.includes(key)) remote.press(key);
    else if (event.repeat) return;
    else if (key === "R") reset();
    else remote.flip(key);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    event.stopPropagation();
    const key = keyOf(event);
    if (key) remote.release(key);
  };
  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("keyup", onKeyUp, { signal });
  window.addEventListener("blur", () => remote.releaseAll(), { signal });
}
