/** Below this many characters, a loop beats the fixed cost of calling TextDecoder or TextEncoder. */
const SHORT_TEXT = 64;

const decoders = /* @__PURE__ */ new Map<string, TextDecoder>();

/** The decoder for a Flash charset name. Flash used the system's code page for a name it did not know; we use UTF-8. */
function decoderFor(charSet: string): TextDecoder {
  try {
    const decoder = decoders.get(charSet) ?? new TextDecoder(charSet);
    decoders.set(charSet, decoder);
    return decoder;
  } catch {
    return decoderFor("utf-8");
  }
}

/** The text in a range of bytes if it is short and plain ASCII, as the names in a model file are. */
export function decodeShortAscii(bytes: Uint8Array, start: number, end: number): string | undefined {
  if (end - start > SHORT_TEXT) return undefined;
  let text = "";
  for (let at = start; at < end; at++) {
    if (bytes[at] === 0 || bytes[at] > 127) return undefined;
    text += String.fromCharCode(bytes[at]);
  }
  return text;
}

function encodeUtf8(text: string): Uint8Array {
  if (text.length > SHORT_TEXT || /\P{ASCII}/u.test(text)) return new TextEncoder().encode(text);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const UTF8_SEQUENCES = /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g;

/** Flash read a byte that is not valid UTF-8 as Latin-1, and file sniffers count on it: a PNG starts with "\x89PNG". */
function decode(bytes: Uint8Array, decoder: TextDecoder): string {
  const text = decoder.decode(bytes);
  if (decoder.encoding !== "utf-8" || !text.includes("\ufffd")) return text;
  const latin1 = decoderFor("utf-16").decode(new Uint16Array(bytes));
  return latin1.replace(UTF8_SEQUENCES, (run) => decoder.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0))));
}

/** Decodes up to the first NUL, without a leading byte order mark. */
export function decodeText(bytes: Uint8Array, charSet: string): string {
  const text = decode(bytes, decoderFor(charSet));
  const end = text.indexOf("\0");
  return end < 0 ? text : text.slice(0, end);
}

/** Decodes everything, NULs too, as UTF-8 unless a byte order mark says UTF-16. */
export function decodeMarkedText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  return decode(bytes, decoderFor(mark === 0xfeff ? "utf-16be" : mark === 0xfffe ? "utf-16le" : "utf-8"));
}

const codeTables = /* @__PURE__ */ new Map<string, Map<string, number[]>>();

/** The web has encoders only for UTF-8, so a legacy one is made by decoding each code of one or two bytes. */
function codeTableFor(decoder: TextDecoder): Map<string, number[]> {
  const known = codeTables.get(decoder.encoding);
  if (known) return known;
  const table = new Map<string, number[]>();
  const learn = (...code: number[]): boolean => {
    const character = decoder.decode(Uint8Array.from(code));
    const valid = character.length === 1 && character !== "\ufffd";
    if (valid && !table.has(character)) table.set(character, code);
    return valid;
  };
  for (let first = 0; first < 256; first++) {
    if (!learn(first)) for (let second = 0x40; second < 256; second++) learn(first, second);
  }
  codeTables.set(decoder.encoding, table);
  return table;
}

/** A character that the charset lacks becomes "?". */
export function encodeText(text: string, charSet: string): Uint8Array {
  const decoder = decoderFor(charSet);
  if (decoder.encoding === "utf-8") return encodeUtf8(text);
  if (decoder.encoding.startsWith("utf-16")) {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), decoder.encoding === "utf-16le");
    return new Uint8Array(view.buffer);
  }
  const table = codeTableFor(decoder);
  return Uint8Array.from([...text].flatMap((character) => table.get(character) ?? 0x3f));
}
