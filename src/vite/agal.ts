import type { Plugin } from "vite";
import { assemble, disassemble } from "../../agal/index.ts";
import { readShaderFile, requireValid } from "../porter/project/shader-file.ts";
import { reportingInputErrors } from "./report.ts";

/** Importing a `.agal` file checks and assembles it, so the page needs no assembler. */
export function agalPlugin(): Plugin {
  return {
    name: "molehill:agal",
    enforce: "pre",
    load: {
      filter: { id: /^[^\0?]*\.agal$/i },
      handler(id) {
        return reportingInputErrors(this, id, async () => {
          const file = await readShaderFile(id);
          requireValid([file]);
          const { stage, shader } = file;
          const [bytecode, source] =
            typeof shader === "string" ? [assemble(stage, shader), shader] : [shader, disassemble(shader)];
          const code = `export default new Uint8Array([${bytecode.join()}]);\nexport const source = ${JSON.stringify(source)};\n`;
          return { code, map: { mappings: "" }, moduleType: "js" };
        });
      },
    },
  };
}
