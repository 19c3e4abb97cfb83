import { createRunner } from "../contenders/runner.ts";

export const LOOPS = ["particles", "waves", "colours"] as const;

type Loops = Record<(typeof LOOPS)[number], (time: number) => number>;

/** Makes this page run one of the methods of `Loops`. */
export function offerLoops(loops: Loops): void {
  globalThis.start = async (name) => {
    const loop = loops[name as keyof Loops].bind(loops);
    const result = new Float64Array(1);
    const step = (frame: number): void => {
      result[0] = loop(frame + 0.5);
    };
    globalThis.runner = createRunner({ step, result: () => result });
  };
}
