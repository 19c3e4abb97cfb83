import { middleMean } from "../harness/statistics.ts";
import { WORKLOADS } from "../workloads/index.ts";
import type { Computation, Loop, Workload } from "../workloads/types.ts";
import type { Flash } from "./flash.ts";
import type { Contender } from "./names.ts";
import { pictureOf, SIZE, type Surface } from "./surface.ts";

/** Milliseconds for one step. `frame` includes the wait for GL. */
export interface Sample {
  readonly submit: number;
  readonly frame: number;
}

/** One workload on one contender, in that contender's page. */
export interface Runner {
  /** The typical time of as many steps as fit in `duration` milliseconds, and of one at least. */
  sample(duration: number): Promise<Sample>;
  /** The picture of a fixed frame, or a computation's result. */
  output(): number[];
  /** How often one step calls each GL function. */
  countCalls(): Record<string, number>;
  /** Runs steps with no timing and no waiting, for the allocation profiler. */
  runSteps(count: number): void;
}

declare global {
  var start: (workloadId: string, contender: Contender) => Promise<void>;
  var runner: Runner;
  /** The hand-written picture, from a frame drawn upside down. */
  var flippedPicture: () => number[];
}

const PICTURE_FRAME = 7;

export function createRunner(loop: Loop | Computation, surface?: Surface): Runner {
  const pixel = new Uint8Array(4);
  const play = surface?.play;
  const step = play ? (frame: number) => play(loop.step, frame) : loop.step;
  let frame = 0;
  return {
    async sample(duration) {
      // Garbage from the harness's own messages is not the contender's to collect.
      globalThis.gc?.({ type: "minor" });
      const end = performance.now() + duration;
      const [submits, frames]: number[][] = [[], []];
      for (let finished = 0; finished < end; ) {
        // A movie gives way to the browser after each frame. Frames run back to back would find everything warm.
        if (surface) await new Promise((resolve) => setTimeout(resolve));
        frame++;
        loop.prepare?.(frame);
        const started = performance.now();
        step(frame);
        const submitted = performance.now();
        surface?.read(1, pixel);
        finished = performance.now();
        submits.push(submitted - started);
        frames.push(finished - started);
      }
      return { submit: middleMean(submits), frame: middleMean(frames) };
    },
    output() {
      loop.prepare?.(PICTURE_FRAME);
      step(PICTURE_FRAME);
      return surface ? pictureOf(surface) : Array.from((loop as Computation).result());
    },
    countCalls() {
      frame++;
      loop.prepare?.(frame);
      return surface ? callsMadeBy(() => step(frame), surface.gl) : {};
    },
    runSteps(count) {
      for (let i = 0; i < count; i++) step(++frame);
    },
  };
}

function callsMadeBy(action: () => void, gl: object): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(gl)))) {
    if (typeof value !== "function") continue;
    Reflect.set(gl, name, (...args: unknown[]) => {
      counts[name] = (counts[name] ?? 0) + 1;
      return value.apply(gl, args);
    });
  }
  action();
  return { ...counts };
}

export function findWorkload(id: string): Workload {
  const workload = WORKLOADS.find((each) => each.id === id);
  if (!workload) throw new Error(`There is no workload "${id}".`);
  return workload;
}

/** Makes this page a contender that runs the workloads' Flash code. */
export function compete(flashFor: (contender: Contender) => Flash): void {
  globalThis.start = async (workloadId, contender) => {
    const workload = findWorkload(workloadId);
    const flash = flashFor(contender);
    if ("compute" in workload) {
      globalThis.runner = createRunner(workload.compute(flash));
      return;
    }
    await workload.beforeContext?.();
    const { context, surface } = await flash.open();
    context.configureBackBuffer(SIZE, SIZE, 0, true);
    context.setDepthTest(true, "less");
    globalThis.runner = createRunner(workload.flash(flash, context), surface);
  };
}
