import { byId, element } from "../dom.ts";
import { TEXTURES, textureAddress } from "./assets.ts";
import { inRegisterOrder } from "./constants.ts";
import type { Desk } from "./Desk.ts";
import { replaceKeepingFocus } from "./focus.ts";
import { importPicture, isPicture } from "./pictures.ts";
import { isSampler, type Work } from "./work.ts";

const OWN = "own";

/** A row for each sampler that is read or has a texture. A picture may be dropped on its row, or anywhere. */
export class TexturesPanel {
  readonly #desk: Desk;
  readonly #onChange: (textures: Work["textures"]) => void;
  /** By sampler, so that a visitor who tries another texture can go back to theirs. */
  readonly #ownPictures: Map<string, string> = new Map();
  #sampled: readonly string[] = [];
  #shown: readonly unknown[] = [];

  constructor(desk: Desk, onChange: (textures: Work["textures"]) => void) {
    this.#desk = desk;
    this.#onChange = onChange;
    // Caught on the way down: an editor would take the file for text, and the browser would leave the page for it.
    for (const type of ["dragover", "drop"] as const) addEventListener(type, (event) => this.#onDrag(event), true);
  }

  show(reads: readonly string[]): void {
    const { textures, model } = this.#desk.work;
    this.#sampled = reads.filter(isSampler).sort(inRegisterOrder);
    const samplers = [...new Set([...this.#sampled, ...Object.keys(textures)])].sort(inRegisterOrder);
    const shown = [textures, model, samplers.join()];
    if (shown.every((part, at) => part === this.#shown[at])) return;
    this.#shown = shown;
    replaceKeepingFocus(byId("textures"), samplers.map(this.#row, this));
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    const target = event.target as Element;
    const [file] = event.dataTransfer.files;
    if (target.closest(".cm-editor") && file && !file.type.startsWith("image/")) return;
    event.preventDefault();
    if (!file) return;
    event.stopPropagation();
    this.#import(target.closest<HTMLElement>("[data-sampler]")?.dataset.sampler ?? this.#sampled[0] ?? "fs0", file);
  }

  async #import(sampler: string, file: File): Promise<void> {
    try {
      this.#set(sampler, await importPicture(file));
      if (!this.#sampled.includes(sampler)) this.#desk.tell(`The picture is in ${sampler}, which no tex reads yet.`);
    } catch (error) {
      this.#desk.tell(`${file.name} cannot be a texture: ${(error as Error).message}.`, true);
    }
  }

  #set(sampler: string, texture: string | undefined): void {
    const { [sampler]: _, ...others } = this.#desk.work.textures;
    this.#onChange(texture ? { ...others, [sampler]: texture } : others);
  }

  #row(sampler: string): HTMLElement {
    const { work } = this.#desk;
    const texture = work.textures[sampler] ?? "";
    if (isPicture(texture)) this.#ownPictures.set(sampler, texture);
    const own = this.#ownPictures.get(sampler);
    const picker = element(
      "select",
      { ariaLabel: sampler },
      new Option("The model's own", ""),
      ...Object.keys(TEXTURES).map((name) => new Option(name)),
      ...(own ? [new Option("Your picture", OWN)] : []),
    );
    picker.value = texture === own ? OWN : texture;
    picker.onchange = () => this.#set(sampler, picker.value === OWN ? own : picker.value);

    const chooser = element("input", { type: "file", accept: "image/*", hidden: true });
    chooser.onchange = () => {
      for (const file of chooser.files ?? []) this.#import(sampler, file);
      chooser.value = "";
    };
    const ariaLabel = `Choose a file for ${sampler}`;
    const choose = element("button", { type: "button", ariaLabel, onclick: () => chooser.click() }, "Choose a file…");
    const thumbnail = element("img", { src: textureAddress(work, sampler), alt: "" });
    const value = element("div", { className: "value" }, thumbnail, choose, chooser);
    const row = element("li", {}, element("span", { className: "name" }, sampler), picker, value);
    row.dataset.sampler = sampler;
    return row;
  }
}
