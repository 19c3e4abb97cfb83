import { basename, join, posix } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  type DevEnvironment,
  type EnvironmentModuleNode,
  normalizePath,
  type Plugin,
  type Rolldown,
  type ViteDevServer,
} from "vite";
import type { PortedDemo } from "../porter/project/demo.ts";
import { LIBRARY_EXTENSION } from "../porter/project/Libraries.ts";
import { isProjectFile } from "../porter/project/settings/index.ts";
import { linkAssets } from "./assets.ts";
import { withoutMark } from "./fresh.ts";
import { toJavaScript } from "./javascript.ts";
import { type LinkedModule, PortedModules } from "./PortedModules.ts";
import { reportingInputErrors } from "./report.ts";

/** A folder may have `?` in its name. After the last slash, it begins a query such as `?raw`. */
const ACTIONSCRIPT = /^(?!\0)(.*\/)?[^/?]*\.as$/i;
const SETTLE_MS = 10;
const AWAIT_EMBEDS = 'import { embedsLoaded } from "molehill";\nawait embedsLoaded();\n';

interface PortedEntry {
  readonly demo: PortedDemo;
  /** Of the module that exports its definition. */
  readonly rootId: string;
  readonly warnings: readonly string[];
}

/** Importing a `.as` file ports it along with all that it uses, and gives its definition by name and as the default. */
export function actionScriptPlugin(port: (entry: string) => PortedDemo): Plugin {
  const modules = new PortedModules();
  /** By entry, since the last change. */
  const ports = new Map<string, PortedEntry>();
  const entries = new Set<string>();
  let server: ViteDevServer | undefined;
  let update: Promise<void> | undefined;
  let outdated = new Set<string>();

  const affectsPort = (file: string): boolean =>
    ACTIONSCRIPT.test(file) ||
    LIBRARY_EXTENSION.test(file) ||
    modules.isEmbedded(file) ||
    isProjectFile(basename(file));

  function nodesOf({ moduleGraph }: DevEnvironment, ids: ReadonlySet<string>): EnvironmentModuleNode[] {
    return [...moduleGraph.idToModuleMap].flatMap(([id, node]) => (ids.has(withoutMark(id)) ? node : []));
  }

  /** Vitest has no hot updates, so this cannot be left to them. */
  function invalidate(ids: string[]): void {
    for (const id of ids) outdated.add(id);
    for (const environment of Object.values(server?.environments ?? {})) {
      const seen = new Set<EnvironmentModuleNode>();
      for (const node of nodesOf(environment, new Set(ids))) environment.moduleGraph.invalidateModule(node, seen);
    }
  }

  function portEntry(entry: string): PortedEntry {
    let ported = ports.get(entry);
    if (!ported) {
      entries.add(entry);
      const demo = port(entry);
      const warnings = [...demo.warnings];
      ported = { demo, warnings, rootId: modules.add(demo, (warning) => warnings.push(warning)) };
      ports.set(entry, ported);
      invalidate(modules.takeOutdated());
    }
    return ported;
  }

  /** A change to one class can alter how any other is ported, and only porting tells which. */
  function portAgain(): void {
    update = undefined;
    outdated = new Set();
    ports.clear();
    modules.clear();
    if (!server) return;
    invalidate([...entries]);
    for (const entry of entries) {
      try {
        portEntry(entry);
      } catch {
        // Loading the entry meets the error again, and reports it.
      }
    }
  }

  function loadEntry(context: Rolldown.PluginContext, entry: string): Promise<Rolldown.SourceDescription> {
    return reportingInputErrors(context, entry, () => {
      const { demo, rootId, warnings } = portEntry(entry);
      for (const warning of warnings) context.warn(warning);
      for (const file of demo.project.projectFiles) context.addWatchFile(file);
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
      if (entry && !modules.has(id)) await loadEntry(this, entry);
      const linked = modules.get(id);
      return linked && compile(this, linked);
    },

    configureServer(own) {
      server = own;
    },

    // Files that change together, as in a checkout, share one port.
    async watchChange(file) {
      if (!affectsPort(normalizePath(file))) return;
      update ??= setTimeout(SETTLE_MS).then(portAgain);
      await update;
    },

    hotUpdate({ file, modules: changed }) {
      return affectsPort(file) ? [...new Set([...changed, ...nodesOf(this.environment, outdated)])] : undefined;
    },
  };
}

async function compile(context: Rolldown.PluginContext, linked: LinkedModule): Promise<Rolldown.SourceDescription> {
  const { source, outputPath, code, map } = linked.module;
  // A map costs as much as the rewriting.
  const { mode, config } = context.environment;
  const sourceMap = mode === "build" && !config.build.sourcemap ? undefined : map();
  // Its sources are also the files that it includes.
  for (const path of source.compiledFrom ? [source.compiledFrom] : (sourceMap?.sources ?? [source.path]))
    context.addWatchFile(path);
  const typescript = linkAssets(context, code, (specifier) => {
    const asset = linked.findAsset(specifier);
    return asset && { ...asset, name: posix.basename(asset.outputPath) };
  });
  const result = await toJavaScript(typescript, outputPath, sourceMap);
  return { code: result.code, map: result.map, moduleType: "js" };
}
