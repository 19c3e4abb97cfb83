import type { ByteArray } from "molehill";
import { noise, range, square } from "./geometry.ts";
import { PASS_THROUGH } from "./plain.ts";
import { drawAlone, useMesh } from "./stage3d.ts";
import type { Calculation, Scene } from "./types.ts";

const pick = <T>(choices: ArrayLike<T>, seed: number, channel: number): T =>
  choices[Math.floor(noise(seed, channel) * choices.length)];

const swizzle = (seed: number): string =>
  range(4)
    .map((lane) => pick("xyzw", seed, lane))
    .join("");

/** A vertex shader that is valid on every contender, and differs line by line from that of any other seed. */
function vertexShader(lines: number, seed: number): string {
  const middle = range(lines - 5).map((line) => {
    const at = seed * lines + line;
    const temporary = (channel: number): string => `vt${pick("0123", at, channel)}`;
    const sources = `${temporary(5)}.${swizzle(at)}, vc${Math.floor(noise(at, 6) * 100)}`;
    return `${pick(["add", "mul", "sub", "min", "max"], at, 7)} ${temporary(4)}, ${sources}`;
  });
  return [...range(4).map((index) => `mov vt${index}, va0`), ...middle, "m44 op, vt0, vc0"].join("\n");
}

/** Assembles shaders that have not been seen before. */
export function assembling(lines: number): Calculation {
  const operations = Math.ceil(1000 / lines);
  return {
    operations,
    compute(flash) {
      let sources: string[] = [];
      let last: ByteArray;
      return {
        prepare(frame) {
          sources = range(operations).map((i) => vertexShader(lines, frame * operations + i));
        },
        step() {
          for (const source of sources) last = flash.assemble("vertex", source);
        },
        result: () => flash.bytecode(last),
      };
    },
  };
}

/** Runs one shader on the CPU for many vertices, from its text or its bytecode. */
export function evaluating(lines: number, form: "text" | "bytecode"): Calculation {
  const operations = 100;
  return {
    operations,
    compute(flash) {
      const text = vertexShader(lines, 0);
      const shader = form === "text" ? text : Uint8Array.from(flash.bytecode(flash.assemble("vertex", text)));
      const inputs: Record<`v${"a" | "c"}${number}`, number[]> = Object.fromEntries(
        range(100).map((index) => [`vc${index}`, [0.5, 0.25, 1, index / 100]]),
      );
      let position: ArrayLike<number> = [];
      return {
        step() {
          for (let i = 0; i < operations; i++) {
            inputs.va0 = [i, 1, 2, 1];
            position = flash.evaluate?.("vertex", shader, inputs).op ?? [];
          }
        },
        result: () => position,
      };
    },
  };
}

const TINT = [0.07, 0.01, 0.04, 0.02];

/** Each frame uploads a 15-line program, draws with it, since a library may put off linking, and disposes of it. */
export function programUpload(kind: "new" | "seen"): Scene {
  const swizzles = (frame: number): string[] =>
    range(11).map((line) => swizzle((kind === "new" ? frame : 0) * 11 + line));
  return {
    flash(flash, context) {
      const { indices } = useMesh(flash, context, square(1));
      const tint = flash.vector(TINT);
      let vertex: ByteArray;
      let fragment: ByteArray;
      return {
        prepare(frame) {
          const sums = swizzles(frame).map((lanes) => `add ft0, ft0, fc0.${lanes}`);
          vertex = flash.assemble("vertex", "mov op, va0\nmov v0, va1");
          fragment = flash.assemble("fragment", ["mov ft0, v0", ...sums, "mov oc, ft0"].join("\n"));
        },
        step() {
          const program = context.createProgram();
          program.upload(vertex, fragment);
          context.setProgram(program);
          context.setProgramConstantsFromVector("fragment", 0, tint);
          drawAlone(context, indices);
          program.dispose();
        },
      };
    },

    webgl(plain) {
      const { gl } = plain;
      plain.useMesh(square(1));
      let program: WebGLProgram | null = null;
      let main = "";
      return {
        prepare(frame) {
          main = `color = v ${swizzles(frame)
            .map((lanes) => `+ tint.${lanes}`)
            .join(" ")};`;
        },
        step() {
          if (kind === "new" || !program) {
            gl.deleteProgram(program);
            program = plain.useProgram(PASS_THROUGH, { uniforms: "uniform vec4 tint;", main });
            gl.uniform4fv(gl.getUniformLocation(program, "tint"), TINT);
          }
          plain.clear();
          plain.draw(6);
        },
      };
    },
  };
}
