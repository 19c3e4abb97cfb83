import { AGALMiniAssembler } from "molehill";
import { AgalError } from "molehill/agal";
import { afterEach, beforeEach, vi } from "vitest";

export const SEED = 20111004;

export function silenceConsole() {
  beforeEach(() => {
    for (const level of ["log", "info", "warn", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
  });
  afterEach(() => vi.restoreAllMocks());
}

export const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** The tokens alone, without the header. */
export const tokensHex = (bytes) => hex(bytes.slice(7));

/** Tests write a program on one line, with " / " between instructions. */
export const lines = (text) => text.replaceAll(" / ", "\n");

export function bytesOf(byteArray) {
  byteArray.position = 0;
  return Uint8Array.from({ length: byteArray.length }, () => byteArray.readUnsignedByte());
}

export function lax(stage, source, ...rest) {
  const assembler = new AGALMiniAssembler();
  const bytes = bytesOf(assembler.assemble(stage, source, ...rest));
  return { bytes, error: assembler.error, warnings: assembler.warnings };
}

/** The diagnostics of the AgalError that `action` throws, or none if it returns. */
export function diagnosticsOf(action) {
  try {
    action();
    return [];
  } catch (error) {
    if (error instanceof AgalError) return error.diagnostics;
    throw error;
  }
}

/** Every word of one to four lane letters. */
export const LANE_WORDS = [1, 2, 3, 4].flatMap((length) =>
  Array.from({ length: 4 ** length }, (_, number) =>
    [...number.toString(4).padStart(length, "0")].map((digit) => "xyzw"[digit]).join(""),
  ),
);

/** The diffuse-lighting pair of the post "Flash3D, Molehill. Шейдер диффузного освещения на AGAL", with its trailing spaces. */
export const DIFFUSE = {
  vertex: lines(
    "m44 vt0, va0, vc0 / mov op, vt0 / mov v0, va1 / m44 vt0, va0, vc4  / m44 vt1, va2, vc4  / " +
      "nrm vt1.xyz, vt1.xyz / mov v1, vt1 / sub vt1, vt0.xyz, vc8.xyz / nrm vt1.xyz, vt1.xyz / mov v2, vt1",
  ),
  fragment: lines(
    "dp3 ft0.xyzw, v2.xyz, v1.xyz / sat ft0, ft0 / tex ft1, v0, fs1 <2d,clamp,linear>  / mul ft0, ft1, ft0 / mov oc, ft0",
  ),
};
