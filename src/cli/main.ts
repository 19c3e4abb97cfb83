#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { MOVIE_LIMITS } from "../movie-limits.ts";
import { InputError } from "../porter/project/types.ts";
import { addAgalCommands } from "./agal.ts";
import { manifest } from "./installation.ts";

const BAD_INPUT = 1;
const BAD_USAGE = 2;

const program = new Command("molehill")
  .description("Play, build and port Flash Stage3D demos, and work with AGAL shaders.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride()
  .addHelpText(
    "after",
    `\nExit codes: 0 done, ${BAD_INPUT} a problem in the files, ${BAD_USAGE} a wrong command line.`,
  );

// Each command is loaded only when it is chosen, as no other needs all that it loads.
demoCommand("run", "play a demo in the browser, reloading on save")
  .option("-p, --port <number>", "the port on localhost (default: 5173, or the next free one)", numberIn(0, 65535))
  .option("--open", "open a browser (the default in a terminal)")
  .option("--no-open", "only print the address")
  .action(async (what, options) => (await import("./run/index.ts")).run(what, options));

writingCommand("build", "make a static site of a demo").action(async (what, options) =>
  (await import("./build.ts")).build(what, options),
);

writingCommand("port", "make a Vite + TypeScript project of a demo, comments and all").action(async (what, options) =>
  (await import("./port.ts")).port(what, options),
);

addAgalCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  else if (error instanceof InputError || (error instanceof Error && "syscall" in error)) {
    console.error(error.message);
    process.exitCode = BAD_INPUT;
  } else throw error;
}

function demoCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<what>", "a root class's .as file, a project's folder or project file, or a .swf")
    .optionsGroup("Files:")
    .option("-s, --source-path <dir>", "a folder of packages, besides the project's own (repeatable)", addPath)
    .option("-l, --library-path <path>", "a .swc or a folder of them, besides the project's own (repeatable)", addPath)
    .option("-d, --define <NS::name=value>", "a compile-time constant, as CONFIG::debug=true (repeatable)", addDefine)
    .option("--root <dir>", "allow files from this folder, besides the demo's project folder")
    .option("--public <dir>", "a folder of files that the demo loads by relative URL, published whole")
    .option("--encoding <name>", "the sources' encoding, such as gbk or shift_jis (default: utf-8)")
    .optionsGroup("Movie (by default as in [SWF] or the project file, or else 500 x 375, 24 fps, white):")
    .option("--width <pixels>", "the stage's width", numberIn(...MOVIE_LIMITS.width))
    .option("--height <pixels>", "the stage's height", numberIn(...MOVIE_LIMITS.height))
    .option("--frame-rate <fps>", "frames a second", numberIn(...MOVIE_LIMITS.frameRate))
    .option("--background <color>", "the stage's colour, as RRGGBB, #RRGGBB or 0xRRGGBB", parseColor)
    .option("--inspector", "show the frame inspector")
    .option("--strict", "stop where Flash did, also on slips that are otherwise only warned of")
    .optionsGroup("Options:");
}

function writingCommand(name: string, description: string): Command {
  return demoCommand(name, description)
    .requiredOption("-o, --out <dir>", "a new or empty folder, or one that this command wrote before")
    .option("-f, --force", "overwrite files there even if they are your own or have your edits");
}

/** Whole numbers only, unless `min` has a fraction. */
function numberIn(min: number, max: number): (text: string) => number {
  const whole = Number.isInteger(min);
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${min} to ${max}.`);
  };
}

function addPath(path: string, earlier: string[] = []): string[] {
  return [...earlier, path];
}

function addDefine(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^\s*([\w$]+::[\w$]+)\s*[=,](.+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Give a name and a value, such as CONFIG::debug=true.");
  return { ...earlier, [name]: value };
}

function parseColor(text: string): number {
  const [, digits] = /^(?:#|0x)?([0-9a-f]{6})$/i.exec(text) ?? [];
  if (!digits) throw new InvalidArgumentError("Give six hexadecimal digits, such as 336699.");
  return Number.parseInt(digits, 16);
}
