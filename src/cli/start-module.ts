import { statSync } from "node:fs";
import { basename } from "node:path";
import type { PortedDemo } from "../porter/project/demo.ts";
import { hash } from "../porter/project/output-record.ts";

/** The options of `mount` that the command line sets. They win over the project file and the root class's `[SWF]`. */
export interface MovieOptions {
  width?: number;
  height?: number;
  frameRate?: number;
  background?: number;
  inspector?: boolean;
  strict?: boolean;
  isDebugger?: boolean;
}

/** How a demo is started. */
export interface Start {
  readonly demo: PortedDemo;
  readonly options: MovieOptions;
  /** The files that it seems to load, by URL path. */
  readonly loaded: () => ReadonlyMap<string, string>;
  readonly command: "run" | "build" | "port";
}

/** No class can have this name, in any letter case. */
export const START_MODULE = "start-movie";

/** Of a class that only AIR had. Engines that also ran in Flash Player ask for these by name instead. */
const AIR_IMPORT = /\bimport\s+flash\.(filesystem\.|desktop\.Native|\w+\.(Screen\b|Stage(Orientation|AspectRatio)))/;

/** The TypeScript module that mounts the root class. It lies at the top of the ported modules. */
export function writeStartModule(start: Start): string {
  const { exportName, outputPath } = start.demo.program.root;
  const settings = Object.entries(mountOptions(start)).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const code =
      name === "backgroundColor" ? `0x${value.toString(16).padStart(6, "0")}` : JSON.stringify(value, null, 2);
    return `  ${name}: ${code.replaceAll("\n", "\n  ")},\n`;
  });
  const { frameLabels } = start.demo.project;
  const frames = frameLabels.length > 0 ? `addFrames(Root, ${JSON.stringify(frameLabels)});\n` : "";
  return `import { ${frames && "addFrames, "}mountPage } from "molehill";
import { ${exportName} as Root } from ${JSON.stringify(`./${outputPath}`)};

${frames}mountPage(Root, document.getElementById("player")!, {
${settings.join("")}}).then((movie) => {
  // For the browser's console: movie.pause(), movie.step(), movie.play(), movie.root.
  Object.assign(window, { movie });
});
`;
}

function mountOptions({ demo: { project, program }, options, loaded, command }: Start): object {
  const { movie } = project;
  const listsFiles = program.modules.some(({ source }) => /applicationDirectory|["']app:\//.test(source?.text ?? ""));
  // By the list, the movie also finds a file in another letter case, and its copy of one on a host that is gone.
  const needsList = listsFiles || loaded().size > 0;
  const sizes = needsList ? [...loaded()].map(([url, path]) => [url, statSync(path).size]) : undefined;
  // Projects that are being worked on take turns at one port of localhost. A site has an address of its own, and must
  // find its players' data again when it is built on another machine, so only the folder's name counts.
  const place = command === "build" ? basename(project.layout.projectFolders[0]) : project.root.path;
  return {
    width: options.width ?? movie.width,
    height: options.height ?? movie.height,
    fillsWindow: (options.width ?? options.height) === undefined ? movie.fillsWindow : false,
    frameRate: options.frameRate ?? movie.frameRate,
    backgroundColor: options.background ?? movie.backgroundColor,
    inspector: options.inspector,
    lenient: !options.strict,
    isDebugger: options.isDebugger ?? options.strict,
    air:
      project.hasAirDescriptor ||
      program.modules.some(({ source }) => AIR_IMPORT.test(source?.text ?? "")) ||
      undefined,
    fileRoot: "./",
    storageName: `${project.name}-${hash(place).slice(0, 8)}`,
    applicationFiles: sizes && Object.fromEntries(sizes),
  };
}
