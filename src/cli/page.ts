import { basename } from "node:path";
import type { DiskProject } from "../porter/project/index.ts";
import type { MovieFacts } from "../porter/project/movie.ts";

/** The options of `mount` that the command line sets. They win over the project file and the root class's `[SWF]`. */
export interface MovieOptions {
  width?: number;
  height?: number;
  frameRate?: number;
  background?: number;
  inspector?: boolean;
  strict?: boolean;
}

/** No class can have this name, in any letter case. */
export const START_MODULE = "start-movie";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function titleOf({ root }: DiskProject): string {
  return basename(root.path).replace(/\.as$/i, "");
}

/** `body` is HTML. */
export function writePage(title: string, body: readonly string[]): string {
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${escapeHtml(title)}</title>
  </head>
  <body style="margin: 0">
    ${body.join("\n    ")}
  </body>
</html>
`;
}

export function movieBody(script: string): string[] {
  return ['<div id="player"></div>', `<script type="module" src="${escapeHtml(script)}"></script>`];
}

/** The TypeScript module that mounts the root class, which `specifier` exports as `exportName`. */
export function writeStartModule(
  exportName: string,
  specifier: string,
  movie: MovieFacts,
  options: MovieOptions,
): string {
  const { width, height, frameRate, background = movie.backgroundColor, inspector, strict } = { ...movie, ...options };
  const backgroundColor = background === undefined ? undefined : `0x${background.toString(16).padStart(6, "0")}`;
  const fileRoot = '"./"';
  const settings = Object.entries({ width, height, frameRate, backgroundColor, inspector, lenient: !strict, fileRoot })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${value}`);
  return `import { mountPage } from "molehill";
import { ${exportName} as Root } from ${JSON.stringify(specifier)};

const movie = await mountPage(Root, document.getElementById("player")!, { ${settings.join(", ")} });

// For the browser's console: movie.pause(), movie.step(), movie.play(), movie.root.
Object.assign(window, { movie });
`;
}
