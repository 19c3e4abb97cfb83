import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import peggy from "peggy";

const GRAMMARS = ["agal/text/agal.peggy", "src/porter/syntax/actionscript.peggy"];

// The types of a parser's result are written by hand beside its grammar, so the generated code is left unchecked.
const HEADER = "// @ts-nocheck\n";

/**
 * Any text is AGAL to Adobe's assembler, and the ActionScript grammar throws errors of its own. Peggy has no option to
 * leave out its error reporting, which costs time and bytes; with these uses of it gone, a bundler drops the rest.
 */
function withoutErrorReporting(source: string): string {
  return source
    .replace(/^ *if \(peg\$silentFails === 0\) \{ peg\$fail\(peg\$e\d+\); \}\n/gm, "")
    .replace(/^ *(const peg\$e\d+ = .*|peg\$silentFails(\+\+|--);)\n/gm, "")
    .replace(/^ {2}function location\(\)[\s\S]*?(?=^ {2}function peg\$parse)/m, "")
    .replace(/^ {2}const peg\$success = [\s\S]*/m, "  return peg$result;\n}\n\nexport { peg$parse as parse };\n");
}

/** Peggy compares a keyword with a new substring, at each place where it might start. */
function withoutSubstrings(source: string): string {
  return source.replace(/input\.substr\(peg\$currPos, \d+\) === (peg\$c\d+)/g, "input.startsWith($1, peg$$currPos)");
}

const wanted = process.argv[2] ?? "";
for (const grammar of GRAMMARS.filter((path) => path.includes(wanted))) {
  const folder = join(dirname(grammar), "generated");
  const source = peggy.generate(readFileSync(grammar, "utf8"), {
    output: "source",
    format: "es",
    grammarSource: grammar,
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, `${basename(grammar, ".peggy")}.ts`),
    HEADER + withoutSubstrings(withoutErrorReporting(source)),
  );
}
