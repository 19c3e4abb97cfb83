import { resolve } from "node:path";
import { build, normalizePath } from "vite";
import { expect, test } from "vitest";

/** The source files that leave code in a bundle of a program with this import. */
async function bundled(names: string) {
  const code = `import { ${names} } from ${JSON.stringify(normalizePath(resolve("src/index.ts")))}; console.log(${names});`;
  const program = {
    name: "program",
    resolveId: (id) => (id === "main" ? "\0main" : null),
    load: (id) => (id === "\0main" ? code : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [program],
    build: { write: false, minify: false, rolldownOptions: { input: "main" } },
  });
  const modules = output.flatMap((chunk) => Object.entries(chunk.modules ?? {}));
  return modules.flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? normalizePath(id) : []));
}

test("createContext3D brings no display list, text, sound or player into a bundle", async () => {
  const files = await bundled("createContext3D, AGALMiniAssembler, Matrix3D");
  expect(files).toContainEqual(expect.stringMatching(/Context3D\.ts$/));
  const unwanted = /src\/(player|inspector|e4x|flash\/(text|media|filters|display(?!3D|\/bitmap)))/;
  expect(files.filter((file) => unwanted.test(file))).toEqual([]);
});

test("a movie that uses bytes and filters brings no AMF or Pixel Bender", async () => {
  const files = await bundled("mount, Sprite, ByteArray, BlurFilter, URLLoader");
  expect(files).toContainEqual(expect.stringMatching(/ByteArray\.ts$/));
  expect(files.filter((file) => /\/(amf|pixelbender|shader)\//.test(file))).toEqual([]);
});
