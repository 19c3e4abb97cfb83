import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeExports } from "./flash-types/describe.ts";
import { describeForRunTime } from "./flash-types/run-time.ts";

/** The folders that do not hold the `flash` package of their own name. */
const PACKAGES: Readonly<Record<string, string | undefined>> = {
  adobe: "com.adobe.utils",
  avm2: "avm2.intrinsics.memory",
  flashdevelop: "org.flashdevelop.utils",
  flashx: "flashx.textLayout.formats",
  mx: "mx.utils",
};

const entryPoints = [
  ...readdirSync("src/flash").map((folder) => ({
    index: `src/flash/${folder}/index.ts`,
    packageName: PACKAGES[folder] ?? `flash.${folder}`,
    from: folder === "data" ? "molehill/sql" : "molehill",
  })),
  { index: "src/flash/text/engine/index.ts", packageName: "flash.text.engine", from: "molehill" },
  { index: "src/flash/adobe/viewsource/index.ts", packageName: "com.adobe.viewsource", from: "molehill" },
  { index: "src/flash/adobe/macro/index.ts", packageName: "com.adobe.utils", from: "molehill/macro" },
  { index: "src/e4x/index.ts", packageName: "", from: "molehill/e4x", only: /^XML/ },
  { index: "src/e4x/index.ts", packageName: "flash.utils", from: "molehill/e4x", only: /^describeType$/ },
  { index: "src/as3/describe.ts", packageName: "avmplus", from: "molehill/as3" },
].filter(({ index }) => existsSync(index));

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const table = describeExports(entryPoints);
write(
  "src/porter/model/generated/flash-types.ts",
  `import type { LibraryTable } from "../library-table.ts";

export const FLASH_TYPES: LibraryTable = ${JSON.stringify(table, null, 1)};
`,
);
write(
  "src/as3/generated/flash-classes.ts",
  `import type { Description } from "../declarations.ts";

export const FLASH_CLASSES: Readonly<Record<string, Description | undefined>> = ${JSON.stringify(describeForRunTime(table), null, 1)};
`,
);
