const ESCAPES: Readonly<Record<string, string>> = {
  "<": "&lt;",
  ">": "&gt;",
  "&": "&amp;",
  '"': "&quot;",
  "'": "&apos;",
  "\t": "&#x9;",
  "\n": "&#xA;",
  "\r": "&#xD;",
  "\0": "&#x0;",
};

// Flash knows these six, and none that a DOCTYPE declares, so no entity can expand to more than one character.
const ENTITIES = /* @__PURE__ */ new Map([
  ["&lt;", "<"],
  ["&gt;", ">"],
  ["&amp;", "&"],
  ["&quot;", '"'],
  ["&apos;", "'"],
  ["&nbsp;", "\u00a0"],
]);

/** Writes what the global pattern finds as entities. */
export function escapeAll(text: string, characters: RegExp): string {
  return text.replace(characters, (character) => ESCAPES[character]);
}

export function escapeText(text: string): string {
  return escapeAll(text, /[<>&\0]/g);
}

export function escapeAttribute(text: string): string {
  return escapeAll(text, /["<&\t\n\r\0]/g);
}

/** Flash takes all from an `&` to the next `;` for one entity, and leaves it as it is if it does not know it. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? text.replace(/&[^;]*;?/g, decodeEntity) : text;
}

function decodeEntity(entity: string): string {
  const named = ENTITIES.get(entity);
  if (named) return named;
  const code = /^&#(\d+|x[\da-fA-F]+);$/.test(entity) ? Number(`0${entity.slice(2, -1)}`) : Number.NaN;
  return code <= 0xffff ? String.fromCharCode(code) : entity;
}

function isSpace(code: number): boolean {
  return code === 32 || code === 10 || code === 9 || code === 13;
}

/** Unlike `String.trim`, this keeps no-break and ideographic spaces. */
export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}
