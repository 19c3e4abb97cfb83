import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { Command } from "commander";
import { assemble, toGLSL } from "molehill/agal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addAgalCommands } from "../../src/cli/agal.ts";
import { molehill } from "../cli/command.ts";
import { folderWith } from "../cli/folders.ts";
import { DIFFUSE, hex } from "./support.ts";

const PAIR = { "diffuse.vert.agal": DIFFUSE.vertex, "diffuse.frag.agal": DIFFUSE.fragment };

/** Runs `molehill agal` in this process, on a folder of files. It gives what was printed, or rejects with the message. */
async function agal(commandLine, files = {}, input = "") {
  const folder = folderWith(files);
  const output = [];
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)]));
  vi.spyOn(process.stdout, "write").mockImplementation((chunk) => output.push(Buffer.from(chunk)));
  const program = new Command().exitOverride();
  addAgalCommands(program);
  const words = commandLine.split(" ").map((word) => (word.includes(".") ? join(folder, word) : word));
  await program.parseAsync(["agal", ...words], { from: "user" });
  return Buffer.concat(output);
}

describe("assemble", () => {
  const text = `// освещение\n${DIFFUSE.fragment}`;
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");

  test.each([
    ["UTF-8", text],
    ["a BOM and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["lone CR", text.replaceAll("\n", "\r")],
    ["UTF-16", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["a comment in an old code page", Buffer.from(`// \xee\xf1\xe2\n${DIFFUSE.fragment}`, "latin1")],
  ])("gives the same bytes for %s, from a file or from standard input", async (_, saved) => {
    const expected = hex(assemble("fragment", text));
    expect(hex(await agal("assemble a.agal", { "a.agal": saved }))).toBe(expected);
    expect(hex(await agal("assemble", {}, saved))).toBe(expected);
  });

  test("takes the stage from the option, the file's name or the registers, and otherwise asks", async () => {
    const stageOf = async (name, options = "") =>
      (await agal(`assemble ${name}${options}`, { [name]: "mov v0, v1" }))[6];
    expect([await stageOf("a.VS.agal"), await stageOf("vertex-colour_fragment.agal")]).toEqual([0, 1]);
    expect(await stageOf("a.vert.agal", " --stage fragment")).toBe(1);
    await expect(stageOf("covert.agal")).rejects.toThrow("--stage");
  });

  test("takes the version from the option or the first line", async () => {
    expect((await agal("assemble --version 3", {}, "ddx oc, v0"))[1]).toBe(3);
    expect((await agal("assemble", {}, "// AGAL 2\nddx oc, v0"))[1]).toBe(2);
  });

  test("refuses a missing file, one past the size limit, and writing over its input", async () => {
    await expect(agal("assemble none.agal")).rejects.toThrow("none.agal: there is no such file");
    await expect(agal("assemble", {}, " ".repeat(2 ** 20 + 1))).rejects.toThrow(
      "<stdin>: the file is larger than the limit of 1 MB",
    );
    await expect(agal("assemble a.agal -o a.agal", { "a.agal": text })).rejects.toThrow("this is the input file");
  });

  test("says what is wrong with an --out that is a folder, or is in a missing one", async () => {
    await expect(agal("assemble -o .", {}, text)).rejects.toThrow("this is a folder, not a file");
    await expect(agal("assemble -o none/a.bin", {}, text)).rejects.toThrow(/there is no folder .*none$/);
  });
});

test("disassemble gives text that assembles to the same bytes, and a number for damaged bytecode", async () => {
  const bytes = assemble("fragment", "ddy oc, v9.zx", { version: 2 });
  const text = await agal("disassemble", {}, bytes);
  expect(`${text}`).toBe("// AGAL 2\nddy oc, v9.zx\n");
  expect(hex(await agal("assemble", {}, text))).toBe(hex(bytes));
  await expect(agal("disassemble a.bin", { "a.bin": bytes.with(0, 1) })).rejects.toThrow(/a\.bin: .*#3616/);
});

describe("check", () => {
  test("says nothing of valid shaders, alone or paired, as text or as bytecode", async () => {
    const files = { ...PAIR, "a.bin": assemble("vertex", DIFFUSE.vertex) };
    for (const names of ["diffuse.frag.agal", "diffuse.frag.agal a.bin", Object.keys(files).join(" ")]) {
      expect(await agal(`check ${names}`, files)).toHaveLength(0);
    }
  });

  test("pairs files by name, and reports on all of them in one run", async () => {
    const files = { ...PAIR, "sky.vert.agal": "mov op, va0", "sky.frag.agal": "\nmov oc, v0", "b.agal": "mov op, vt0" };
    const { message } = await agal(`check gone.agal ${Object.keys(files).join(" ")}`, files).catch((error) => error);
    expect(message.match(/[\w.]+\.agal:[\d:]*|#\d+/g)).toEqual([
      "gone.agal:",
      "sky.frag.agal:2:9:",
      "#3632",
      "b.agal:1:9:",
      "#3647",
    ]);
  });

  test("applies a profile's limits", async () => {
    await expect(agal("check --profile baselineConstrained", {}, "mov vt7, va0\nmov op, va0")).rejects.toThrow("#3661");
  });
});

test("glsl prints a pair, or the same text for either shader alone", async () => {
  const { vertex, fragment } = toGLSL(DIFFUSE.vertex, DIFFUSE.fragment);
  expect(`${await agal("glsl diffuse.frag.agal diffuse.vert.agal", PAIR)}`).toBe(
    `// Vertex shader\n${vertex}\n// Fragment shader\n${fragment}`,
  );
  expect(`${await agal("glsl diffuse.vert.agal", PAIR)}`).toBe(vertex);
  expect(`${await agal("glsl", {}, DIFFUSE.fragment)}`).toBe(fragment);
  await expect(agal("glsl diffuse.vert.agal diffuse.vert.agal", PAIR)).rejects.toThrow("both vertex");
});

test("the command exits with 0 when done, 1 for a bad shader and 2 for a wrong command line", () => {
  const folder = folderWith({ "good.agal": "ddx oc, v0", "bad.agal": "mul ft9, v0, fc0", "old.bin": "kept" });
  expect(molehill(folder, "agal", "assemble", "good.agal", "--version", "2", "-o", "good.bin").status).toBe(0);
  expect(hex(readFileSync(join(folder, "good.bin")))).toBe(hex(assemble("fragment", "ddx oc, v0", { version: 2 })));
  expect(molehill(folder, "agal", "assemble", "bad.agal", "-o", "old.bin")).toMatchObject({
    status: 1,
    stderr: "bad.agal:1:5: ft9 is out of range: AGAL 1 has ft0 to ft7 (Error #3661)\n  mul ft9, v0, fc0\n      ^^^\n",
  });
  expect(readFileSync(join(folder, "old.bin"), "utf8")).toBe("kept");
  expect(molehill(folder, "agal", "check", "--stage", "pixel").status).toBe(2);
});
