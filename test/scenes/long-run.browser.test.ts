import { expect, test } from "vitest";
import { cdp } from "vitest/browser";
import { EXHIBITS, loadScene } from "../../site/gallery/catalogue.ts";
import { trackObjects } from "../support/rig.ts";
import { nextTask } from "../support/waiting.ts";
import { openScene } from "./support/harness.ts";

/** The full length is `VITE_FRAMES=20000`. */
const FRAMES = Number(import.meta.env.VITE_FRAMES ?? 200);
/** V8 compiles about 200 kB of the library's code in a page's first hundred frames. */
const WARM_UP = Math.max(100, FRAMES / 10);
const BATCH = 20;

/** Compiled code and caches come and go. Over the full length, 16 bytes kept from each frame would pass this. */
const HEAP_NOISE = 256 << 10;

async function heapBytes() {
  // What an earlier scene left goes in stages, and would hide growth.
  for (let round = 0; round < 5; round++) {
    await gc({ execution: "async" });
    await nextTask();
  }
  const { usedSize, backingStorageSize } = await cdp().send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

test.each(EXHIBITS)(
  `$title plays ${FRAMES} frames with a flat heap and the same GL objects`,
  async (exhibit) => {
    const scene = await openScene(await loadScene(exhibit), { width: 16, height: 12 });
    const gl = scene.movie.element.querySelector("canvas").getContext("webgl2");
    const objects = trackObjects(gl);
    const play = async (frames) => {
      for (let played = 0; played < frames; played += BATCH) {
        scene.step(BATCH);
        // Asking for the error also waits for GL, whose queue would otherwise grow.
        expect(gl.getError()).toBe(gl.NO_ERROR);
        await nextTask();
      }
    };

    await play(WARM_UP);
    const [warmObjects, warmHeap] = [[...objects], await heapBytes()];
    await play(FRAMES - WARM_UP);
    const growth = (await heapBytes()) - warmHeap;
    expect([objects.size, warmObjects.every((object) => objects.has(object))]).toEqual([warmObjects.length, true]);
    expect(growth).toBeLessThan(HEAP_NOISE);
  },
  120_000 + 100 * FRAMES,
);
