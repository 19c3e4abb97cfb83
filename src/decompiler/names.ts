const KEYWORDS: ReadonlySet<string> = new Set(
  `as break case catch class const continue default delete do else extends false finally for function if implements
  import in instanceof interface internal is new null package private protected public return super switch this throw
  true try typeof use var void while with`.split(/\s+/),
);

/** A class's name becomes a file's, which has 255 bytes at most. */
const MAX_NAME_BYTES = 200;
const MAX_NEW_NAME = 48;

export function isIdentifier(name: string): boolean {
  if (KEYWORDS.has(name)) return false;
  if (/^[A-Za-z_$][\w$]*$/.test(name)) return name.length <= MAX_NAME_BYTES;
  const isWord = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) && !/\p{Default_Ignorable_Code_Point}/u.test(name);
  return isWord && Buffer.byteLength(name) <= MAX_NAME_BYTES;
}

/** The name itself if it can be written, or else an identifier that is like it. */
export function toIdentifier(name: string): string {
  if (isIdentifier(name)) return name;
  const word = name.replace(/\W+/g, "_").slice(0, MAX_NEW_NAME);
  return isIdentifier(word) ? word : `_${word}`;
}

/** Hands out names that differ from each other, and from those that are taken to begin with. */
export class UniqueNames {
  readonly #taken: Set<string>;
  readonly #counts: Map<string, number> = new Map();
  readonly #outer: UniqueNames | undefined;

  constructor(taken: Iterable<string>, outer?: UniqueNames) {
    this.#taken = new Set(taken);
    this.#outer = outer;
  }

  has(name: string): boolean {
    return this.#taken.has(name) || (this.#outer?.has(name) ?? false);
  }

  take(wanted: string): string {
    const stem = toIdentifier(wanted);
    let name = stem;
    let count = this.#counts.get(stem) ?? 1;
    while (this.has(name)) name = `${stem}${/\d$/.test(stem) ? "_" : ""}${++count}`;
    this.#counts.set(stem, count);
    this.#taken.add(name);
    return name;
  }
}

/** A string as a literal. What an editor would hide or reorder is escaped too. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}
