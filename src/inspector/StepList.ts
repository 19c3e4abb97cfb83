import { element } from "../element.ts";
import { showsNothing, summarize } from "./explain.ts";
import type { Step } from "./steps.ts";

const VISIBLE_ROWS = 9;

/** The list holds only the steps round the chosen one, so a frame of any length is as quick to show. */
const HELD_ROWS = 200;

/** A frame's clears and draws, and a slider to reach any of them. */
export class StepList {
  readonly element: HTMLElement;
  readonly #list: HTMLSelectElement = element("select", { ariaLabel: "Clears and draws" });
  readonly #slider: HTMLInputElement = element("input", { type: "range", min: "1", ariaLabel: "Step" });
  #steps: readonly Step[] = [];
  #first: number = 0;

  constructor(onSelect: (index: number) => void) {
    this.#list.onchange = () => onSelect(this.#first + this.#list.selectedIndex);
    // The browser's own Home and End stop at the ends of the rows that are held.
    this.#list.onkeydown = (event) => {
      if (event.key !== "Home" && event.key !== "End") return;
      event.preventDefault();
      onSelect(event.key === "Home" ? 0 : this.#steps.length - 1);
    };
    this.#slider.oninput = () => this.show(this.#steps, this.#slider.valueAsNumber - 1);
    this.#slider.onchange = () => onSelect(this.#slider.valueAsNumber - 1);
    this.element = element("div", { className: "steps", hidden: true }, this.#list, this.#slider);
  }

  show(steps: readonly Step[], index: number): void {
    const first = Math.max(0, (Math.round(index / (HELD_ROWS / 2)) - 1) * (HELD_ROWS / 2));
    if (steps !== this.#steps || first !== this.#first) {
      this.#list.replaceChildren(...steps.slice(first, first + HELD_ROWS).map(() => new Option()));
    }
    this.#steps = steps;
    this.#first = first;
    this.relabel();
    this.element.hidden = steps.length === 0;
    // With one row it would turn into a drop-down.
    this.#list.size = Math.min(Math.max(steps.length, 2), VISIBLE_ROWS);
    this.#list.selectedIndex = index - first;
    this.#slider.hidden = steps.length <= VISIBLE_ROWS;
    this.#slider.max = `${steps.length}`;
    this.#slider.valueAsNumber = index + 1;
  }

  relabel(): void {
    for (const option of this.#list.options) {
      const index = this.#first + option.index;
      option.text = option.title = `${index + 1}. ${summarize(this.#steps[index])}`;
      option.classList.toggle("blank", showsNothing(this.#steps[index]));
    }
  }
}
