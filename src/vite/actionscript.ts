import { join, posix } from "node:path";
import { normalizePath, type Plugin, type Rolldown, transformWithOxc } from "vite";
import { COMPILER_OPTIONS } from "../porter/compiler-options.ts";
import type { PortedDemo } from "../porter/project/demo.ts";
import { LIBRARY_EXTENSION } from "../porter/project/Libraries.ts";
import { linkAssets } from "./assets.ts";
import { withoutMark } from "./fresh.ts";
import { type LinkedModule, PortedModules } from "./PortedModules.ts";
import { reportingInputErrors } from "./report.ts";

/** A folder may have `?` in its name. After the last slash, it begins a query such as `?raw`. */
const ACTIONSCRIPT = /^(?!\0)(.*\/)?[^/?]*\.as$/i;
const AWAIT_EMBEDS = 'import { embedsLoaded } from "molehill";\nawait embedsLoaded();\n';

/** Importing a `.as` file ports it along with all that it uses, and gives its definition by name and as the default. */
export function actionScriptPlugin(port: (entry: string) => PortedDemo): Plugin {
  const modules = new PortedModules();
  const affectsPort = (file: string): boolean =>
    ACTIONSCRIPT.test(file) || LIBRARY_EXTENSION.test(file) || modules.isEmbedded(file);

  function loadEntry(context: Rolldown.PluginContext, entry: string): Promise<Rolldown.SourceDescription> {
    return reportingInputErrors(context, entry, () => {
      const demo = port(entry);
      for (const warning of demo.warnings) context.warn(warning);
      const rootId = modules.add(demo, (warning) => context.warn(warning));
      const { exportName } = demo.program.root;
      const name = posix.basename(demo.project.entry.outputPath, ".ts");
      const code = `export { ${exportName} as ${name}, ${exportName} as default } from ${JSON.stringify(rootId)};\n`;
      // `mount` waits for a document class's embedded files. Any other class may be used as soon as it is imported.
      const mustWait = demo.program.assets.length > 0 && !demo.program.isPlayable;
      return { code: mustWait ? code + AWAIT_EMBEDS : code, map: { mappings: "" }, moduleType: "js" };
    });
  }

  return {
    name: "molehill:actionscript",
    enforce: "pre",

    resolveId(specifier, importer = "") {
      const { root } = this.environment.config;
      // A browser asks for a module inside the root by its path from there.
      const own = [specifier, root + specifier].find((id) => modules.entryOf(id));
      const linked = modules.get(importer);
      if (own || !(linked || ACTIONSCRIPT.test(importer))) return own;
      // The demo may lie outside the Vite project, where no node_modules leads to Molehill.
      return linked?.findImport(specifier) ?? this.resolve(specifier, join(root, "index.html"));
    },

    async load(marked) {
      const id = withoutMark(marked);
      if (ACTIONSCRIPT.test(id)) return loadEntry(this, id);
      const entry = modules.entryOf(id);
      if (entry && !modules.get(id)) await loadEntry(this, entry);
      const linked = modules.get(id);
      return linked && compile(this, linked);
    },

    watchChange(file) {
      if (affectsPort(normalizePath(file))) modules.clear();
    },

    // A change to one class can alter how any other is ported.
    hotUpdate({ file, modules: changed }) {
      if (!affectsPort(file)) return undefined;
      const isPorted = (id: string): boolean => ACTIONSCRIPT.test(id) || modules.entryOf(id) !== undefined;
      const all = [...this.environment.moduleGraph.idToModuleMap];
      const ported = all.flatMap(([id, module]) => (isPorted(withoutMark(id)) ? module : []));
      return [...new Set([...changed, ...ported])];
    },
  };
}

async function compile(context: Rolldown.PluginContext, linked: LinkedModule): Promise<Rolldown.SourceDescription> {
  const { source, outputPath, code, map } = linked.module;
  context.addWatchFile(source.compiledFrom ?? source.path);
  const typescript = linkAssets(context, code, (specifier) => {
    const asset = linked.findAsset(specifier);
    return asset && { ...asset, name: posix.basename(asset.outputPath) };
  });
  const result = await transformWithOxc(
    typescript,
    outputPath,
    { tsconfig: { compilerOptions: COMPILER_OPTIONS } },
    map(),
  );
  return { code: result.code, map: result.map, moduleType: "js" };
}
