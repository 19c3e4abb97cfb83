import { byId, element } from "../dom.ts";
import type { ModelName } from "./assets.ts";
import { EXAMPLES } from "./examples.ts";
import { isPicture } from "./pictures.ts";
import { Shelf } from "./Shelf.ts";
import { MAX_LINK_LENGTH, MAX_NAME_LENGTH, readLink, type Work, writeLink } from "./work.ts";

const FIRST_EXAMPLE = `example:${Object.keys(EXAMPLES)[0]}`;
const LINK = "link";

const REFUSED =
  "This browser will not keep your work: its storage is full or turned off. Copy the link, or delete other work.";

/** They sort by age. */
const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/**
 * The open work, and the bar that opens, names, links and deletes it. Each change is stored at once. The first one to
 * an example or a link makes a work of the visitor's own, so nothing that they did is ever written over.
 */
export class Desk {
  readonly #shelf: Shelf = new Shelf();
  readonly #picker: HTMLSelectElement = byId("work");
  readonly #name: HTMLInputElement = byId("name");
  readonly #link: HTMLInputElement = byId("link");
  readonly #about: HTMLElement = byId("about");
  readonly #onOpen: (work: Work) => void;
  /** A value of the picker: `LINK`, or as in a `Place`. */
  #source: string = FIRST_EXAMPLE;
  #work!: Work;
  #linked: Work | undefined;

  constructor(onOpen: (work: Work) => void) {
    this.#onOpen = onOpen;
    this.#name.maxLength = MAX_NAME_LENGTH;
    this.#name.oninput = () => this.change({ name: this.#name.value });
    this.#picker.onchange = () => this.#pick(this.#picker.value);
    this.#link.onfocus = () => this.#link.select();
    byId("share").onclick = () => this.#share();
    byId("delete").onclick = () => this.#delete();
    addEventListener("hashchange", () => this.openAddressed());
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#showList());
    addEventListener("beforeunload", (event) => this.#shelf.hasRefusedWork && event.preventDefault());
  }

  get work(): Work {
    return this.#work;
  }

  get #id(): string | undefined {
    return /^kept:(.*)/.exec(this.#source)?.[1];
  }

  /** Opens the link in the address bar, or else what was open last. */
  openAddressed(): void {
    const { open, model } = this.#shelf.place ?? { open: FIRST_EXAMPLE, model: "Teapot" };
    let failure = "";
    for (const source of [...(location.hash ? [LINK] : []), open, FIRST_EXAMPLE]) {
      try {
        if (source === LINK) this.#linked = readLink(location.hash);
        this.#open(source, this.#read(source, model));
        break;
      } catch (error) {
        const what = source === LINK ? "The link" : "Your last work";
        failure ||= `${what} cannot be opened: ${(error as Error).message}.`;
      }
    }
    this.tell(failure, true);
  }

  change(changes: Partial<Work>): void {
    this.#work = { ...this.#work, ...changes };
    this.tell("");
    // Looking at an example on another model is no work yet.
    if (!this.#source.startsWith("example:") || Object.keys(changes).join() !== "model") this.#keep("name" in changes);
    this.#rememberPlace();
  }

  /** Each message lasts until the next change. */
  tell(message: string, isFailure: boolean = false): void {
    Object.assign(byId("message"), { textContent: message, className: isFailure ? "failure" : "" });
    this.#link.hidden = true;
  }

  #keep(isRenamed: boolean): void {
    const isContested = this.#id !== undefined && this.#shelf.isChangedElsewhere(this.#id);
    const isNew = this.#id === undefined || isContested;
    if (isNew) {
      // It keeps its height, or the editor would jump under the first key.
      this.#about.style.minHeight = `${this.#about.offsetHeight}px`;
      this.#about.textContent &&= "This is now your own work, listed under Open. The example stays as it was.";
      if (!isRenamed) this.#work = { ...this.#work, name: this.#unusedName() };
      this.#source = `kept:${newId()}`;
    }
    if (!this.#shelf.save(this.#id as string, this.#work)) this.tell(REFUSED, true);
    else if (isContested) this.tell("Another tab has changed this work, so your changes here are kept as a copy.");
    if (isNew || isRenamed) this.#showWork();
  }

  #unusedName(): string {
    const taken = this.#shelf.list().map(({ name }) => name);
    const stem = this.#work.name.replace(/, edit \d+$/, "").slice(0, MAX_NAME_LENGTH - 12);
    let number = 1;
    while (taken.includes(`${stem}, edit ${number}`)) number++;
    return `${stem}, edit ${number}`;
  }

  #read(source: string, model: ModelName): Work {
    if (source === LINK) return this.#linked as Work;
    const name = source.slice(source.indexOf(":") + 1);
    if (source.startsWith("kept:")) return this.#shelf.open(name);
    if (!Object.hasOwn(EXAMPLES, name)) throw new Error("there is no such example");
    return { name, model, ...EXAMPLES[name].work };
  }

  #open(source: string, work: Work): void {
    this.#source = source;
    this.#work = work;
    this.#about.textContent = source.startsWith("example:") ? EXAMPLES[work.name].about : "";
    this.#about.style.minHeight = "";
    this.#showWork();
    this.#onOpen(work);
    if (!location.hash) this.#rememberPlace();
  }

  #pick(source: string): void {
    const isLeavingOwn = this.#id !== undefined && source.startsWith("example:") && !this.#shelf.hasRefusedWork;
    const message = isLeavingOwn ? `“${this.#work.name}” is kept in the list, under Your work.` : "";
    try {
      this.#open(source, this.#read(source, this.#work.model));
      this.#rememberPlace();
      this.tell(message);
    } catch (error) {
      this.#showList();
      this.tell(`That work cannot be opened: ${(error as Error).message}.`, true);
    }
  }

  #rememberPlace(): void {
    const isLink = this.#source === LINK;
    // The address must not go on naming a link that is no longer what the page shows.
    const hash = isLink ? writeLink(this.#work) : "";
    if (hash !== location.hash) history.replaceState(null, "", location.pathname + location.search + hash);
    if (!isLink) this.#shelf.place = { open: this.#source, model: this.#work.model };
  }

  #showWork(): void {
    if (this.#name.value !== this.#work.name) this.#name.value = this.#work.name;
    byId<HTMLButtonElement>("delete").disabled = this.#id === undefined;
    this.#showList();
  }

  #showList(): void {
    const kept = this.#shelf.list();
    // Another tab may have deleted it. The next change stores it again.
    if (this.#id && !kept.some(({ id }) => id === this.#id)) kept.unshift({ id: this.#id, name: this.#work.name });
    const groups = {
      "From a link": this.#linked ? [new Option(this.#linked.name || "Untitled", LINK)] : [],
      "Your work": kept.map(({ id, name = "Unreadable work" }) => new Option(name || "Untitled", `kept:${id}`)),
      Examples: Object.keys(EXAMPLES).map((name) => new Option(name, `example:${name}`)),
    };
    const filled = Object.entries(groups).filter(([, options]) => options.length > 0);
    this.#picker.replaceChildren(...filled.map(([label, options]) => element("optgroup", { label }, ...options)));
    this.#picker.value = this.#source;
  }

  #delete(): void {
    const { name } = this.#work;
    if (!confirm(`Delete “${name}” from this browser?`)) return;
    this.#shelf.remove(this.#id as string);
    this.#pick(FIRST_EXAMPLE);
    this.tell(`“${name}” has been deleted.`);
  }

  async #share(): Promise<void> {
    const work = this.#work;
    const builtIn = Object.entries(work.textures).filter(([, texture]) => !isPicture(texture));
    const whole = writeLink(work);
    const hash =
      whole.length <= MAX_LINK_LENGTH ? whole : writeLink({ ...work, textures: Object.fromEntries(builtIn) });
    if (hash.length > MAX_LINK_LENGTH) return this.tell("These shaders are too long for a link.", true);

    this.#link.value = new URL(hash, location.href).href;
    // A page that is not secure has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(this.#link.value).then(
      () => true,
      () => false,
    );
    const contents = hash === whole ? "It holds the work as it is now." : "Your pictures are too large to go in it.";
    this.tell(`${isCopied ? "The link is copied." : "Copy the link from here."} ${contents}`, hash !== whole);
    this.#link.hidden = false;
    if (!isCopied) this.#link.focus();
  }
}
