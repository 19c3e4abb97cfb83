import { COMPILER_OPTIONS } from "../porter/compiler-options.ts";
import type { PortedDemo } from "../porter/project/demo.ts";
import { hash } from "../porter/project/output-record.ts";
import { manifest, packSelf } from "./installation.ts";
import { LICENSES_FILE } from "./licenses.ts";
import type { Files } from "./output/index.ts";
import { movieBody, writePage } from "./page.ts";
import { START_MODULE, type Start, writeStartModule } from "./start-module.ts";

const VITE_CONFIG = `import molehill from "molehill/vite";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [molehill()],
  base: "./",
  // A missing file must be an IOErrorEvent, not index.html.
  appType: "mpa",
  build: {
    // Inlining would change the bytes of some embedded files.
    assetsInlineLimit: 0,
    // The notices that the licences of the bundled libraries ask for.
    license: { fileName: "${LICENSES_FILE}" },
    // getQualifiedClassName and toString show class names.
    rolldownOptions: { output: { keepNames: true } },
  },
});
`;

/** Everything in the project but the demo's own code and files. */
export function scaffold(start: Start): Files {
  const { demo } = start;
  const title = demo.project.name;
  const molehill = packSelf();
  // The hash makes npm install a newer copy, which it would otherwise take for the one in its lock file.
  const tarball = `vendor/molehill-${manifest.version}-${hash(molehill).slice(0, 8)}.tgz`;
  const packageJson = {
    name:
      title
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-")
        .replace(/^molehill$/, "") || "movie",
    private: true,
    type: "module",
    scripts: {
      dev: "vite",
      build: "tsc && vite build",
      preview: "vite preview",
      test: "vitest run",
      format: "biome format --write",
    },
    dependencies: { molehill: `file:${tarball}` },
    devDependencies: {
      "@biomejs/biome": manifest.devDependencies["@biomejs/biome"],
      typescript: manifest.devDependencies.typescript,
      vite: manifest.dependencies.vite,
      vitest: manifest.devDependencies.vitest,
    },
  };
  return new Map<string, string | Uint8Array>([
    [".gitignore", "node_modules/\ndist/\n"],
    ["README.md", readme(demo)],
    ["biome.json", toJson(formatterSettings(demo))],
    ["package.json", toJson(packageJson)],
    [
      "tsconfig.json",
      toJson({ compilerOptions: { ...COMPILER_OPTIONS, types: ["molehill/client"] }, include: ["src"] }),
    ],
    ["vite.config.ts", VITE_CONFIG],
    ["index.html", writePage(title, movieBody(`./src/${START_MODULE}.ts`))],
    [`src/${START_MODULE}.ts`, writeStartModule(start)],
    ["test/root.test.ts", firstTest(demo)],
    [tarball, molehill],
  ]);
}

function readme({ project, program }: PortedDemo): string {
  return `# ${project.name.replace(/[^\p{L}\p{N} ._-]/gu, " ")}

Ported from ActionScript by Molehill, which runs Flash's classes and Stage3D on WebGL2.

\`\`\`sh
npm install
npm run dev      # plays it, reloading on save
npm test         # runs test/ in Node
npm run build    # checks types, and writes a static site to dist/
npm run format   # lays the code out as biome.json says
\`\`\`

| Path | Holds |
| --- | --- |
| \`src/${program.root.outputPath}\` | The class that the movie starts with. Each other class has a module of its own |
| \`src/${START_MODULE}.ts\` | Puts it on the page, and sets the movie's options |
| \`public/\` | Files to load by URL as it runs |
| \`vendor/\` | The copy of Molehill that wrote this project |

The \`declareClass\` call below a class tells untyped code the types of its members, so keep it in step with them.
`;
}

/** Indents as the root class does. */
function formatterSettings({ project }: PortedDemo): object {
  const [indent] = /^(\t| {2,8})(?=\w)/m.exec(project.root.text) ?? ["  "];
  const style = indent === "\t" ? { indentStyle: "tab" } : { indentStyle: "space", indentWidth: indent.length };
  return { files: { includes: ["src/**/*.ts", "test/**/*.ts"] }, formatter: { ...style, lineWidth: 120 } };
}

function firstTest({ program: { root, isPlayable } }: PortedDemo): string {
  const [imports, claim, check] = isPlayable
    ? [
        'import { DisplayObject } from "molehill";\n',
        "can go on the stage",
        "Root.prototype).toBeInstanceOf(DisplayObject)",
      ]
    : ["", "loads", "Root).toBeDefined()"];
  return `${imports}import { expect, test } from "vitest";
import { ${root.exportName} as Root } from ${JSON.stringify(`../src/${root.outputPath}`)};

// Any class can be imported and tested here. Pictures, sounds and Stage3D need Vitest's browser mode.
test("the root class ${claim}", () => {
  expect(${check};
});
`;
}

function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
