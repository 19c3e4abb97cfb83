import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { describeExports } from "./flash-types/describe.ts";

const OUTPUT = "src/porter/model/generated";

const entryPoints = [
  ...readdirSync("src/flash").map((folder) => ({
    index: `src/flash/${folder}/index.ts`,
    packageName: folder === "adobe" ? "com.adobe.utils" : `flash.${folder}`,
    from: "molehill",
  })),
  { index: "src/flash/adobe/macro/index.ts", packageName: "com.adobe.utils", from: "molehill/macro" },
].filter(({ index }) => existsSync(index));

mkdirSync(OUTPUT, { recursive: true });
writeFileSync(
  `${OUTPUT}/flash-types.ts`,
  `import type { LibraryTable } from "../library-table.ts";

export const FLASH_TYPES: LibraryTable = ${JSON.stringify(describeExports(entryPoints), null, 1)};
`,
);
