import { inspect } from "molehill/inspector";
import { onTestFinished } from "vitest";
import { makeRig } from "../support/rig.ts";

/** The panel after one frame of a new context. */
export function captureOf(draw, rigOptions) {
  const rig = makeRig(rigOptions);
  const panel = openPanel(rig.context);
  draw(rig);
  rig.context.present();
  return panel;
}

/** Opens an inspector for one test, and reads its panel as a user would. */
export function openPanel(subject, options) {
  const inspector = inspect(subject, options);
  onTestFinished(() => inspector.close());
  const root = inspector.element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  return {
    inspector,
    root,
    status: () => root.querySelector(".status").textContent,
    steps: () => all(".steps option").map((option) => option.text),
    rows: (list) =>
      Object.fromEntries(all(`.${list} dt`).map((term) => [term.textContent, term.nextSibling.textContent])),
    marked: (list) => all(`.${list} mark`).map((mark) => mark.parentNode.previousSibling.textContent),
    caption: (view) => [...root.querySelector(`[name=${view}] .caption`).childNodes].map((node) => node.textContent),
    pixel: (view, x, y) => [
      ...root.querySelector(`[name=${view}] canvas`).getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3),
    ],
    press: (label) =>
      all("header button")
        .find((button) => (button.ariaLabel ?? button.textContent) === label)
        .click(),
    /** Chooses a step, counting from 1. */
    choose(step) {
      const slider = root.querySelector(".steps input");
      slider.value = step;
      slider.dispatchEvent(new Event("change"));
    },
  };
}
