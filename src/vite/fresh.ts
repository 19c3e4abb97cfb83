import type { Plugin } from "vite";

const MARK = /\?fresh=[\w.-]+$/;
const SCRIPT = /\.(as|[cm]?[jt]sx?)$/i;

/** A module's id, less the query that asks for a fresh copy of it. */
export function withoutMark(id: string): string {
  return id.replace(MARK, "");
}

/**
 * Passes `?fresh=1` on from a module to all the project's own that it imports, so that a test gets classes with new
 * statics. A browser never runs one address twice, which is why `vi.resetModules` does nothing there.
 */
export function freshPlugin(): Plugin {
  return {
    name: "molehill:fresh",
    enforce: "pre",
    async resolveId(specifier, importer) {
      const [mark] = MARK.exec(specifier) ?? MARK.exec(importer ?? "") ?? [];
      if (!mark) return undefined;
      const resolved = await this.resolve(withoutMark(specifier), importer && withoutMark(importer));
      const isOwn = /^(\.|\/|[a-z]:)/i.test(specifier) && !specifier.includes("/node_modules/");
      return resolved && isOwn && SCRIPT.test(resolved.id) ? { ...resolved, id: resolved.id + mark } : resolved;
    },
  };
}
