// The stored form of a visitor's work, and of a link to it. docs/testing-agal.md describes both.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { MODELS, type ModelName, TEXTURES } from "./assets.ts";
import { builtInOf, type Constants, isColour, isConstantRegister } from "./constants.ts";
import { isPicture, MAX_PICTURE_LENGTH } from "./pictures.ts";

const VERSION = 1;
export const MAX_NAME_LENGTH = 80;
export const MAX_SHADER_LENGTH = 200_000;
export const MAX_LINK_LENGTH = 256 << 10;
/** Above the most that the other limits let a work hold. */
const MAX_WORK_BYTES = 6 << 20;

/** All that a visitor can change. */
export interface Work {
  readonly name: string;
  /** The AGAL version. */
  readonly agal: number;
  readonly vertex: string;
  readonly fragment: string;
  readonly model: ModelName;
  readonly constants: Constants;
  /** By sampler: a built-in texture's name, or a picture as a data URL. */
  readonly textures: Readonly<Record<string, string>>;
}

type Check = (value: unknown) => boolean;

const DAMAGED = "it is damaged, or has been cut short";
const NEWER = "it comes from a newer playground";

const isText = (value: unknown, most: number): value is string => typeof value === "string" && value.length <= most;
export const isModelName: Check = (value) => typeof value === "string" && Object.hasOwn(MODELS, value);
export const isSampler = (name: string): boolean => /^fs(?:\d|1[0-5])$/.test(name);

const isConstant: Check = (value) =>
  Array.isArray(value) ? value.length === 4 && value.every(Number.isFinite) : isColour(value) || !!builtInOf(value);
const isTexture: Check = (value) =>
  isText(value, MAX_PICTURE_LENGTH) && (Object.hasOwn(TEXTURES, value) || isPicture(value));

function isTable(value: unknown, isKey: (key: string) => boolean, isEntry: Check): boolean {
  return value?.constructor === Object && Object.entries(value).every(([key, entry]) => isKey(key) && isEntry(entry));
}

const FIELDS: Readonly<Record<keyof Work, Check>> = {
  name: (value) => isText(value, MAX_NAME_LENGTH),
  agal: (value) => value === 1 || value === 2 || value === 3,
  vertex: (value) => isText(value, MAX_SHADER_LENGTH),
  fragment: (value) => isText(value, MAX_SHADER_LENGTH),
  model: isModelName,
  constants: (value) => isTable(value, isConstantRegister, isConstant),
  textures: (value) => isTable(value, isSampler, isTexture),
};

function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

export function writeWork(work: Work): string {
  return JSON.stringify({ version: VERSION, ...work });
}

/** An error's message says why, in words that follow a colon. */
export function readWork(json: string): Work {
  const stored = unlessDamaged(() => JSON.parse(json));
  if (stored?.version !== VERSION) throw new Error(stored?.version > VERSION ? NEWER : DAMAGED);
  const fields = Object.entries(FIELDS).map(([field, isValid]) => {
    if (!isValid(stored[field])) throw new Error(`its "${field}" is not valid`);
    return [field, stored[field]];
  });
  return Object.fromEntries(fields);
}

/** The part of a link from its # on, which a browser sends to no server. */
export function writeLink(work: Work): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(writeWork(work))), true));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function readLink(hash: string): Work {
  if (hash.length > MAX_LINK_LENGTH) throw new Error(`it is longer than ${MAX_LINK_LENGTH >> 10} KiB`);
  // What follows is the punctuation of the sentence that the link stood in.
  const [, version, base64] = /^#v(\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (Number(version) !== VERSION) throw new Error(Number(version) > VERSION ? NEWER : DAMAGED);
  const bytes = unlessDamaged(() => {
    const packed = strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true);
    return unzlibSync(packed, { out: new Uint8Array(MAX_WORK_BYTES) });
  });
  if (bytes.length >= MAX_WORK_BYTES) throw new Error(`it holds more than ${MAX_WORK_BYTES >> 20} MiB`);
  return readWork(strFromU8(bytes));
}
