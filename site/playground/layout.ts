import { byId } from "../dom.ts";

/** Tells the style sheet what it cannot measure: how much of the window the parts that stay in view take up. */
export function followLayout(): void {
  const set = (name: string, pixels: number): void => document.documentElement.style.setProperty(name, `${pixels}px`);
  for (const id of ["monitor", "stepper"]) {
    new ResizeObserver(() => set(`--${id}-height`, byId(id).offsetHeight)).observe(byId(id));
  }
  // An iPhone makes room for its keyboard by sliding the page up under the top of the screen.
  const followKeyboard = (): void => set("--hidden-top", visualViewport?.scale === 1 ? visualViewport.offsetTop : 0);
  for (const type of ["scroll", "resize"]) visualViewport?.addEventListener(type, followKeyboard);
}
