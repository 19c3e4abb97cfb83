import { byId, element } from "../dom.ts";
import type { Exhibit } from "./catalogue.ts";
import { highlight } from "./highlight.ts";
import { type Listing, type Pages, TABS } from "./listings.ts";

const PAGES_OF_TAB = Object.values(TABS);

function figureOf({ caption, language, text }: Listing): HTMLElement {
  // It takes the focus so that the keyboard can scroll it.
  const code = element("pre", { tabIndex: 0, role: "group", ariaLabel: caption }, ...highlight(text, language));
  return element("figure", {}, element("figcaption", {}, caption), code);
}

/** The tabs under the scene. */
export class CodeViewer {
  readonly #panel: HTMLElement = byId("listings");
  readonly #picker: HTMLSelectElement = byId("file");
  readonly #tabs: HTMLButtonElement[] = Object.keys(TABS).map((name, index) =>
    element("button", { type: "button", role: "tab", id: `tab-${index}`, onclick: () => this.#select(index) }, name),
  );
  #exhibit!: Exhibit;
  #pages: Pages = new Map();
  #selected: number = 0;

  constructor() {
    for (const tab of this.#tabs) tab.setAttribute("aria-controls", this.#panel.id);
    byId("tabs").append(...this.#tabs);
    byId("tabs").onkeydown = (event) => this.#onTabKey(event);
    this.#picker.onchange = () => this.#showPage();
  }

  show(exhibit: Exhibit): void {
    this.#exhibit = exhibit;
    this.#picker.replaceChildren();
    this.#select(this.#selected);
  }

  #select(selected: number): void {
    this.#selected = selected;
    this.#tabs.forEach((tab, index) => {
      tab.ariaSelected = String(index === selected);
      tab.tabIndex = index === selected ? 0 : -1;
    });
    this.#panel.setAttribute("aria-labelledby", this.#tabs[selected].id);

    // The same program stays open between its AGAL and its GLSL.
    const open = this.#picker.value;
    this.#pages = PAGES_OF_TAB[selected](this.#exhibit);
    this.#picker.replaceChildren(
      ...[...this.#pages.keys()].map((name) => new Option(name, name, false, name === open)),
    );
    this.#showPage();
  }

  #showPage(): void {
    const listings = this.#pages.get(this.#picker.value) ?? [];
    this.#panel.replaceChildren(...listings.map(figureOf));
    const lines = Math.max(...listings.map(({ text }) => text.trimEnd().split("\n").length));
    this.#panel.style.setProperty("--lines", String(lines));
  }

  #onTabKey(event: KeyboardEvent): void {
    const count = this.#tabs.length;
    const moves = { ArrowRight: this.#selected + 1, ArrowLeft: this.#selected - 1, Home: 0, End: -1 };
    if (!(event.key in moves)) return;
    event.preventDefault();
    this.#select((moves[event.key as keyof typeof moves] + count) % count);
    this.#tabs[this.#selected].focus();
  }
}
