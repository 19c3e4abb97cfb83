import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openCompiled, SwfError } from "../../src/decompiler/index.ts";
import { parseActionScript } from "../../src/porter/syntax/parse.ts";
import { readSwf } from "../../src/swf/container.ts";
import { assemble, movie, tag } from "./assemble.ts";
import { decompileAll, fixture } from "./fixtures.ts";
import { seeded } from "./random-code.ts";

const lzma = fixture("release.swf");
const archive = fixture("debug.swc");
const zlib = unzipSync(archive)["library.swf"];
const unpack = (file) => movie(readSwf(file).tags.map(({ code, body }) => tag(code, body)));
const plain = unpack(lzma);

function withSize(file, size) {
  const copy = Buffer.from(file);
  copy.writeUInt32LE(size, 4);
  return copy;
}

const bomb = Buffer.concat([withSize("CWS\x14....", 100), deflateSync(Buffer.alloc(2 ** 24))]);
const flexRoot = [
  ...assemble({}, { className: "SystemManager", packageName: "mx.managers" }).subarray(13, -2),
  ...tag(76, [1, 0, 0, 0, ...Buffer.from("mx.managers.SystemManager\0")]),
];

test("plain and compressed files give the same code", () => {
  expect(decompileAll(plain).texts.Cases).toBe(decompileAll(lzma).texts.Cases);
  expect(decompileAll(zlib).texts).toEqual(decompileAll(archive).texts);
});

test.each([
  ["an empty file", new Uint8Array(0), /not a SWF/],
  ["a web page", Buffer.from("<html>"), /not a SWF/],
  ["half a plain file", plain.subarray(0, plain.length >> 1), /cut off/],
  ["half a zlib file", zlib.subarray(0, zlib.length >> 1), /cut off/],
  ["half an LZMA file", lzma.subarray(0, lzma.length >> 1), /cut off/],
  ["half an archive", archive.subarray(0, archive.length >> 1), /archive is corrupt or cut off/],
  ["an archive of something else", zipSync({ "a.txt": new Uint8Array(1) }), /has no library.swf/],
  ["a size past the limit", withSize(lzma, 2 ** 31), /limit of 256 MiB/],
  ["more data than the header says", bomb, /compressed data is corrupt/],
  ["ActionScript 2", movie([tag(12, [0])], 10), /ActionScript 1 or 2/],
  ["a movie from before ActionScript 3", movie([], 8), /ActionScript 1 or 2/],
  ["encrypted bytecode", movie([tag(72, [1, 2, 3, 4])]), /may be encrypted/],
  ["a table longer than the file", movie([tag(72, [16, 0, 46, 0, 255, 255, 255, 255, 7])]), /bytecode is cut off/],
  ["a Flex application", movie([flexRoot]), /Flex application/],
])("%s is refused with its reason", (_, bytes, reason) => {
  expect(() => openCompiled(bytes, "bad.swf")).toThrow(reason);
  expect(() => openCompiled(bytes, "bad.swf")).toThrow(SwfError);
});

const ROUNDS = Number(process.env.MOLEHILL_ROUNDS ?? 40);

test.each([
  ["a release build", plain],
  ["a debug build", unpack(zlib)],
  ["zlib data", zlib],
  ["LZMA data", lzma],
  ["an archive", archive],
])("%s with bytes changed is refused, or gives ActionScript", (_, file) => {
  let refused = 0;
  const parsed = new Set();
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = seeded(seed);
    const bytes = Uint8Array.from(file);
    for (let changes = 1 + random(4); changes > 0; changes--) bytes[random(bytes.length)] = random(256);
    try {
      for (const text of Object.values(decompileAll(bytes).texts)) {
        if (!parsed.has(text)) expect(() => parseActionScript(text), `seed ${seed}`).not.toThrow();
        parsed.add(text);
      }
    } catch (error) {
      if (!(error instanceof SwfError)) throw Object.assign(error, { seed });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(0);
});
