import { type Command, InvalidArgumentError, Option } from "commander";
import { PROFILE_VERSIONS } from "../../agal/limits.ts";

const FILES_HELP = `
A file holds AGAL text or bytecode, up to 1 MB; "-" or no file means standard input.
Its stage follows from its name (water.vertex.agal, water.frag.agal) or else from its registers.
Text is AGAL 1 unless its first line is "// AGAL 2" or "// AGAL 3".`;

// Loaded only when one is chosen, so that the other commands start sooner.
const actions = (): Promise<typeof import("./agal-actions.ts")> => import("./agal-actions.ts");

function parseVersion(text: string): number {
  if (!/^[123]$/.test(text)) throw new InvalidArgumentError("Give 1, 2 or 3.");
  return Number(text);
}

function profileOption(): Option {
  return new Option("--profile <name>", "apply this profile's limits").choices(Object.keys(PROFILE_VERSIONS));
}

/** Adds `molehill agal` and its subcommands. */
export function addAgalCommands(program: Command): void {
  // Without this, the root's --version would take the subcommands' own.
  program.enablePositionalOptions();
  const agal = program.command("agal").description("assemble, disassemble, check or translate AGAL shaders");
  const command = (name: string, description: string): Command =>
    agal
      .command(name)
      .description(description)
      .addOption(new Option("--stage <stage>", "the stage of text").choices(["vertex", "fragment"]))
      .option("--version <1|2|3>", "the AGAL version of text", parseVersion)
      .addHelpText("after", FILES_HELP);

  command("assemble", "turn text into bytecode (shown as hexadecimal in a terminal)")
    .argument("[file]")
    .option("-o, --out <file>", "write to this file, not to standard output")
    .action(async (file, options) => (await actions()).assembleFile(file, options));

  command("disassemble", "turn bytecode into text that assembles to the same bytes")
    .argument("[file]")
    .option("-o, --out <file>", "write to this file, not to standard output")
    .action(async (file, options) => (await actions()).disassembleFile(file, options));

  command("check", "report all that Flash would refuse or misread, and exit with 1 if there is any")
    .argument("[files...]", "two files of different stages, or any with one name, are also checked as a pair")
    .addOption(profileOption())
    .action(async (files, options) => (await actions()).checkFiles(files, options));

  command("glsl", "print the GLSL ES 3.00 for one shader, or for a pair")
    .argument("[file]")
    .argument("[other]", "the shader of the other stage")
    .option("-o, --out <file>", "write to this file, not to standard output")
    .addOption(profileOption())
    .action(async (file, other, options) => (await actions()).translateFiles(file, other, options));
}
