import { dirname, parse } from "node:path";
import { classesAskedFor, joinName, metadataOf, packageOf, withoutComments } from "./outline.ts";
import { contains } from "./paths.ts";

const BASE = /\bclass\s+[\w$]+\s+extends\s+(?:\w+\.)*(\w+)/;
const FLASH_BASE = /\bextends\s+(flash\.display\.)?(Sprite|MovieClip)\b/;
const FLASH_IMPORT = /\bflash\.display\.(Sprite|MovieClip|\*)/;
const ENGINE_IMPORT = /\bimport\s+(?!flash\.)[\w.]+\.(Sprite|MovieClip)\b/;

export interface Outline {
  readonly path: string;
  readonly code: string;
  readonly name: string;
  readonly dottedName: string;
  readonly preloader: string | undefined;
  readonly base: string | undefined;
  readonly isMarked: boolean;
  readonly isSprite: boolean;
}

export function outlineOf(path: string, text: string): Outline {
  const code = withoutComments(text);
  const name = parse(path).name;
  const preloader = metadataOf(code, "Frame")?.factoryClass;
  return {
    path,
    code,
    name,
    dottedName: joinName(packageOf(code), name),
    preloader,
    base: BASE.exec(code)?.[1],
    isMarked: preloader !== undefined || metadataOf(code, "SWF") !== undefined,
    isSprite: FLASH_BASE.test(code) && FLASH_IMPORT.test(code) && !ENGINE_IMPORT.test(code),
  };
}

/**
 * The files that look like a movie's root class: one with `[SWF]` or `[Frame]`, or a Sprite called Main. Unless that
 * settles it, each Sprite that no other file names counts too. A preloader that `[Frame]` names never does.
 */
export function findRootClasses(classes: readonly Outline[]): string[] {
  const preloaders = new Set(classes.map(({ preloader }) => preloader));
  const candidates = classes.filter(({ dottedName }) => !preloaders.has(dottedName));
  const marked = candidates.filter(({ isMarked, isSprite, name }) => isMarked || (isSprite && name === "Main"));
  if (marked.length === 1) return [marked[0].path];

  // A library may bring a demo of its own, but only the movie that was shipped has a preloader.
  const dottedNames = new Set(classes.map(({ dottedName }) => dottedName));
  const asksForAnother = (code: string, own: string): boolean =>
    [...classesAskedFor(code)].some((name) => name !== own && dottedNames.has(name));
  const [start, ...others] = marked.filter((one) => one.preloader || asksForAnother(one.code, one.dottedName));
  if (start && others.length === 0 && marked.every(({ path }) => contains(dirname(start.path), path))) {
    return [start.path];
  }

  const named = new Set(
    classes.flatMap(({ code, name }) => [...new Set(code.match(/[\p{L}\p{N}_$]+/gu))].filter((word) => word !== name)),
  );
  const sprites = new Set(classes.filter(({ isSprite }) => isSprite).map(({ name }) => name));
  for (let known = 0; known < sprites.size; ) {
    known = sprites.size;
    for (const { name, base = "Sprite" } of classes) if (base !== "Sprite" && sprites.has(base)) sprites.add(name);
  }
  const unused = candidates.filter((one) => marked.includes(one) || (sprites.has(one.name) && !named.has(one.name)));
  // In a package, a Sprite by way of another class is more often a part of the engine that the game does not use.
  const likely = unused.filter((one) => one.isMarked || one.isSprite || one.dottedName === one.name);
  return (likely.length > 0 ? likely : unused).map(({ path }) => path);
}
