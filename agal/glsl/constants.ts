import type { LinkedProgram } from "../link.ts";
import { CONSTANT, REGISTER_NAMES, type Stage } from "../registers.ts";

/** Where a shader finds its constants. Each method gives GLSL. */
export interface ConstantSource {
  declarations(stage: Stage, linked: LinkedProgram): string[];
  /** The first lines of `main`. */
  prologue(stage: Stage, linked: LinkedProgram): string[];
  read(stage: Stage, index: number): string;
  /** A vertex constant, by an int expression that is sure to be in range. */
  readAt(indexExpression: string): string;
}

/** One array of uniforms to a stage, `vc` and `fc`, shared by direct and indirect reads. */
export const UNIFORM_CONSTANTS: ConstantSource = {
  declarations(stage: Stage, linked: LinkedProgram): string[] {
    const count = linked[stage].constantCount;
    return count ? [`uniform vec4 ${REGISTER_NAMES[stage][CONSTANT]}[${count}];`] : [];
  },
  prologue: () => [],
  read: (stage, index) => `${REGISTER_NAMES[stage][CONSTANT]}[${index}]`,
  readAt: (indexExpression) => `vc[${indexExpression}]`,
};
