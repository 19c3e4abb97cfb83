import { toGLSL } from "molehill/agal";
import type { Exhibit } from "./catalogue.ts";
import type { Language } from "./highlight.ts";

export interface Listing {
  caption: string;
  language: Language;
  text: string;
}

/** Listings that belong side by side, by name. */
export type Pages = Map<string, Listing[]>;

const FILES = import.meta.glob<string>(["./*/*.{as,ts,agal}", "!**/generated/**"], {
  base: "../../ports/",
  query: "?raw",
  import: "default",
  eager: true,
});

/** Empty if there is no such file. */
const read = (path: string): string => FILES[`./${path}`] ?? "";

/** The files that the module `from` names with the given ending, as paths in ports/ without that ending. */
function mentionedIn(from: string, ending: string): string[] {
  const mentions = read(`${from}.ts`).matchAll(new RegExp(`"(\\.[^"]*)${ending}`, "g"));
  return Array.from(mentions, ([, relative]) => new URL(relative, `file:///${from}`).pathname.slice(1));
}

/** The scene's class first, then everything in ports/ that it imports. */
function modulesOf({ id, className }: Exhibit): string[] {
  const modules = new Set([`${id}/${className}`]);
  for (const module of modules) for (const imported of mentionedIn(module, "\\.ts")) modules.add(imported);
  return [...modules];
}

function sourcePages(exhibit: Exhibit): Pages {
  return new Map(
    modulesOf(exhibit).map((module) => {
      const [actionScript, typeScript] = [read(`${module}.as`), read(`${module}.ts`)];
      const listings: Listing[] = actionScript
        ? [
            { caption: "ActionScript", language: "script", text: actionScript },
            { caption: "TypeScript, as the porter wrote it", language: "script", text: typeScript },
          ]
        : [{ caption: "TypeScript", language: "script", text: typeScript }];
      return [module, listings];
    }),
  );
}

function shaderPages(exhibit: Exhibit, language: "agal" | "glsl"): Pages {
  const programs = modulesOf(exhibit).flatMap((module) => mentionedIn(module, "\\.vertex\\.agal"));
  // The longest is the one that the scene is about.
  const size = (program: string): number => read(`${program}.vertex.agal`).length;
  programs.sort((a, b) => size(b) - size(a));
  return new Map(
    programs.map((program) => {
      const agal = { vertex: read(`${program}.vertex.agal`), fragment: read(`${program}.fragment.agal`) };
      const { vertex, fragment } = language === "agal" ? agal : toGLSL(agal.vertex, agal.fragment);
      const listings: Listing[] = [
        { caption: "Vertex shader", language, text: vertex },
        { caption: "Fragment shader", language, text: fragment },
      ];
      return [program, listings];
    }),
  );
}

export const TABS = {
  Source: sourcePages,
  AGAL: (exhibit: Exhibit): Pages => shaderPages(exhibit, "agal"),
  GLSL: (exhibit: Exhibit): Pages => shaderPages(exhibit, "glsl"),
};
