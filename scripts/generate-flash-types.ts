import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { describeExports } from "./flash-types/describe.ts";

const OUTPUT = "src/porter/model/generated";

/** The folders that do not hold the `flash` package of their own name. */
const PACKAGES: Readonly<Record<string, string | undefined>> = {
  adobe: "com.adobe.utils",
  avm2: "avm2.intrinsics.memory",
  mx: "mx.utils",
};

const entryPoints = [
  ...readdirSync("src/flash").map((folder) => ({
    index: `src/flash/${folder}/index.ts`,
    packageName: PACKAGES[folder] ?? `flash.${folder}`,
    from: "molehill",
  })),
  { index: "src/flash/text/engine/index.ts", packageName: "flash.text.engine", from: "molehill" },
  { index: "src/flash/adobe/macro/index.ts", packageName: "com.adobe.utils", from: "molehill/macro" },
].filter(({ index }) => existsSync(index));

mkdirSync(OUTPUT, { recursive: true });
writeFileSync(
  `${OUTPUT}/flash-types.ts`,
  `import type { LibraryTable } from "../library-table.ts";

export const FLASH_TYPES: LibraryTable = ${JSON.stringify(describeExports(entryPoints), null, 1)};
`,
);
