import type { ModelName } from "./assets.ts";
import { isModelName, readWork, type Work, writeWork } from "./work.ts";

const WORK_KEY = "molehill.playground.work.";
const PLACE_KEY = "molehill.playground.place";

/** What a tab has open. */
export interface Place {
  /** `example:` and a name, or `kept:` and an id. */
  readonly open: string;
  readonly model: ModelName;
}

/** Storage may be full or forbidden, and then even naming it throws. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The works that this browser keeps, each under a key of its own. None is ever dropped to make room. */
export class Shelf {
  /** By id, what the browser refused. It lasts as long as the page. */
  readonly #refused: Map<string, string> = new Map();
  /** The latest text that this tab read or wrote. */
  #seen: string | undefined;

  get hasRefusedWork(): boolean {
    return this.#refused.size > 0;
  }

  /** The newest first. A work that cannot be read has no name. */
  list(): { id: string; name: string | undefined }[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(WORK_KEY)).map((key) => key.slice(WORK_KEY.length));
    const ids = [...new Set([...stored, ...this.#refused.keys()])].sort().reverse();
    return ids.map((id) => ({ id, name: attempt(() => readWork(this.#textOf(id) ?? "").name) }));
  }

  open(id: string): Work {
    const text = this.#textOf(id);
    if (text === undefined) throw new Error("it has been deleted");
    const work = readWork(text);
    this.#seen = text;
    return work;
  }

  /** Whether another tab has changed the work that this one has open. */
  isChangedElsewhere(id: string): boolean {
    return (this.#textOf(id) ?? this.#seen) !== this.#seen;
  }

  /** Returns whether the browser took it. */
  save(id: string, work: Work): boolean {
    this.#seen = writeWork(work);
    this.#refused.set(id, this.#seen);
    this.#store();
    return !this.#refused.has(id);
  }

  remove(id: string): void {
    this.#refused.delete(id);
    attempt(() => localStorage.removeItem(WORK_KEY + id));
    this.#store();
  }

  /** This tab's own, or in a new tab the latest of any. */
  get place(): Place | undefined {
    const place = attempt(() => JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? localStorage.getItem(PLACE_KEY) ?? ""));
    return place?.version === 1 && typeof place.open === "string" && isModelName(place.model) ? place : undefined;
  }

  set place(place: Place) {
    const text = JSON.stringify({ version: 1, ...place });
    attempt(() => sessionStorage.setItem(PLACE_KEY, text));
    attempt(() => localStorage.setItem(PLACE_KEY, text));
  }

  #store(): void {
    for (const [id, text] of this.#refused) {
      attempt(() => {
        localStorage.setItem(WORK_KEY + id, text);
        this.#refused.delete(id);
      });
    }
  }

  #textOf(id: string): string | undefined {
    return this.#refused.get(id) ?? attempt(() => localStorage.getItem(WORK_KEY + id)) ?? undefined;
  }
}
