import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import peggy from "peggy";

const GRAMMARS = ["agal/text/agal.peggy", "src/porter/syntax/actionscript.peggy"];

// The types of a parser's result are written by hand beside its grammar, so the generated code is left unchecked.
const HEADER = "// @ts-nocheck\n";

const wanted = process.argv[2] ?? "";
for (const grammar of GRAMMARS.filter((path) => path.includes(wanted))) {
  const folder = join(dirname(grammar), "generated");
  const source = peggy.generate(readFileSync(grammar, "utf8"), {
    output: "source",
    format: "es",
    grammarSource: grammar,
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${basename(grammar, ".peggy")}.ts`), HEADER + source);
}
