import { dirname, isAbsolute } from "node:path";
import type { Plugin } from "rolldown";
import { relativeUrl } from "../../porter/project/paths.ts";
import { resolveOwnExport } from "../installation.ts";
import { Script } from "./Script.ts";
import { Trimmer } from "./Trimmer.ts";

/** The site does not open it, and it would be a second script. */
const INSPECTOR = /import\("\.\.\/inspector\/index\.[jt]s"\)/;
/** XML decodes its own entities, but htmlparser2 brings 15 kB for HTML's in any case. */
const ENTITIES = /^import \{.*\} from "entities\/decode";/;
const NO_ENTITIES = "let DecodingMode, htmlDecodeTree, xmlDecodeTree; class EntityDecoder {}";

/**
 * Takes out of a site's script the members that nothing in it can reach, and whatever only they use. A bundler keeps
 * every member of a class, as it cannot know how ActionScript's untyped code finds them.
 */
export function trimPlugin(): Plugin {
  const ownFolder = dirname(dirname(resolveOwnExport("molehill") as string));
  const ownPath = (id: string): string | undefined =>
    isAbsolute(id) ? /^((?:src|agal)\/[^.]*)\.[jt]s$/.exec(relativeUrl(ownFolder, id))?.[1] : undefined;
  return {
    name: "molehill:trim",
    transform: {
      filter: { id: /(player[\\/]mount|htmlparser2[\\/]dist[\\/]Tokenizer)\.[jt]s$/ },
      handler: (code) => code.replace(INSPECTOR, "null").replace(ENTITIES, NO_ENTITIES),
    },
    renderChunk(code, { moduleIds, modules }, _, { chunks }) {
      // What another script uses is not seen here.
      if (Object.keys(chunks).length > 1) return null;
      const sources = moduleIds.map((id) => ({
        code: modules[id].code?.trim() ?? "",
        own: ownPath(id),
      }));
      // Molehill's helpers are known by their modules. If those were not found, neither would a computed name be.
      const script = new Script(code, sources);
      if (!script.isUnderstood || !sources.some(({ own }) => own)) return null;
      return new Trimmer(script).trim();
    },
  };
}
