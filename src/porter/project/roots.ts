import { parse } from "node:path";
import { joinName, metadataOf, packageOf, withoutComments } from "./outline.ts";

const FLASH_BASE = /\bextends\s+(flash\.display\.)?(Sprite|MovieClip)\b/;
const FLASH_IMPORT = /\bflash\.display\.(Sprite|MovieClip|\*)/;
const ENGINE_IMPORT = /\bimport\s+(?!flash\.)[\w.]+\.(Sprite|MovieClip)\b/;

/**
 * The files, among texts by path, that look like a movie's root class: one with `[SWF]` or `[Frame]`, or a Sprite
 * called Main. Unless that settles it, each Sprite that no other file names counts too. A preloader never does.
 */
export function findRootClasses(texts: ReadonlyMap<string, string>): string[] {
  const classes = [...texts].map(([path, text]) => {
    const code = withoutComments(text);
    const name = parse(path).name;
    const preloader = metadataOf(code, "Frame")?.factoryClass;
    return {
      path,
      code,
      name,
      dottedName: joinName(packageOf(code), name),
      preloader,
      isMarked: preloader !== undefined || metadataOf(code, "SWF") !== undefined,
      isSprite: FLASH_BASE.test(code) && FLASH_IMPORT.test(code) && !ENGINE_IMPORT.test(code),
    };
  });
  const preloaders = new Set(classes.map(({ preloader }) => preloader));
  const candidates = classes.filter(({ dottedName }) => !preloaders.has(dottedName));
  const marked = candidates.filter(({ isMarked, isSprite, name }) => isMarked || (isSprite && name === "Main"));
  if (marked.length === 1) return [marked[0].path];

  const named = new Set(
    classes.flatMap(({ code, name }) => [...new Set(code.match(/[\p{L}\p{N}_$]+/gu))].filter((word) => word !== name)),
  );
  return candidates
    .filter((one) => marked.includes(one) || (one.isSprite && !named.has(one.name)))
    .map(({ path }) => path);
}
