import { createContext3D } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { BLACK, bitmapOf, countCalls, flashError, GREEN, makeRig, RED, rigFor, trackObjects } from "../support/rig.ts";
import { nextTask } from "../support/waiting.ts";

async function loseContext({ canvas, gl }) {
  const extension = gl.getExtension("WEBGL_lose_context");
  const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve, { once: true }));
  extension.loseContext();
  await lost;
  await nextTask();
  // The loss itself is reported once, as an error.
  gl.getError();
  return () => extension.restoreContext();
}

function recreatingRig(options = {}) {
  let deliver = () => {};
  const rig = makeRig({ ...options, onRecreate: (context) => deliver(context) });
  const recreated = () =>
    new Promise((resolve) => {
      deliver = resolve;
    });
  return { rig, recreated };
}

/** Makes the device create every kind of GL object that it can. */
function exercise(rig) {
  const { context } = rig;
  const cube = context.createCubeTexture(4, "bgra", true);
  for (let side = 0; side < 6; side++) {
    context.setRenderToTexture(cube, true, 4, side);
    context.clear(0, 0, 0, 1, 1, 0, 2);
    rig.fill(GREEN);
  }
  context.setRenderToBackBuffer();
  rig.showCube(cube, [0, 0, 1], "miplinear");
  rig.useSolid(RED, { z: 0.1 });
  for (let draw = 0; draw < 100; draw++) rig.draw();
  context.setFillMode("wireframe");
  rig.draw();
  return rig.pixel(20, 10);
}

test("disposal and real loss each end in a fresh context, 50 times over, and leave nothing", async () => {
  const { rig, recreated } = recreatingRig();
  const { gl } = rig;
  let current = rig;
  let objects = new Set();
  const listening = vi.spyOn(EventTarget.prototype, "addEventListener");
  const repeating = vi.spyOn(globalThis, "setInterval");
  onTestFinished(() => vi.restoreAllMocks());
  for (let round = 0; round < 100; round++) {
    const { context, clockwise } = current;
    expect(exercise(current)).toEqual(RED);
    context.setCulling("frontAndBack");
    context.setColorMask(false, false, false, false);
    const next = recreated();
    const restore = round % 2 === 0 ? context.dispose() : await loseContext(rig);
    expect([context.driverInfo, context.profile, context.backBufferWidth]).toEqual(["Disposed", null, 0]);
    expect([context.totalGPUMemory, objects.size]).toEqual([0, 0]);
    expect(() => context.createVertexBuffer(1, 1)).toThrow(flashError(3694));
    expect(() => clockwise.uploadFromVector([0], 0, 1)).toThrow(flashError(3694));
    if (round === 0) objects = trackObjects(gl);
    restore?.();
    const fresh = await next;
    expect([fresh === context, fresh.enableErrorChecking, fresh.backBufferWidth]).toEqual([false, false, 0]);
    current = rigFor(fresh);
    expect(objects.size).toBeGreaterThan(0);
  }
  expect(listening.mock.calls.filter(([, , options]) => !options?.once)).toEqual([]);
  expect(repeating).not.toHaveBeenCalled();
});

test("a frame loop with checking off runs on quietly while the GPU is lost", async () => {
  const { rig } = recreatingRig({ checking: false });
  rig.fill(RED);
  await loseContext(rig);
  const frame = () => {
    rig.context.clear();
    rig.context.setCulling("back");
    rig.draw();
    rig.context.present();
  };
  expect(frame).not.toThrow();
  rig.context.enableErrorChecking = true;
  expect(frame).toThrow(flashError(3694));
});

test("calls between a loss and its event do no harm", async () => {
  const { rig, recreated } = recreatingRig();
  const lost = loseContext(rig);
  expect(() => exercise(rig)).not.toThrow();
  const next = recreated();
  (await lost)();
  expect(exercise(rigFor(await next))).toEqual(RED);
});

test("nor do they where a lost context creates only nulls, as WebGL did until 2024", () => {
  const rig = makeRig();
  const { gl } = rig;
  const creators = Object.keys(WebGL2RenderingContext.prototype).filter((name) => name.startsWith("create"));
  gl.getExtension("WEBGL_lose_context").loseContext();
  gl.getError();
  for (const name of creators) gl[name] = () => null;
  expect(() => exercise(rig)).not.toThrow();
});

test("dispose(false) brings no new context, and an old one cannot dispose its successor", async () => {
  const seen = [];
  const { context, canvas } = makeRig({ onRecreate: (fresh) => seen.push(fresh) });
  context.dispose(false);
  expect(() => context.clear()).toThrow(flashError(3694));
  const second = rigFor(createContext3D(canvas));
  context.dispose();
  await nextTask();
  second.fill(RED);
  expect([seen, second.pixel()]).toEqual([[], RED]);
  expect(rigFor(createContext3D(canvas)).pixel()).toEqual(BLACK);
  expect(second.context.driverInfo).toBe("Disposed");
});

test("totalGPUMemory counts as Flash does", () => {
  const { context } = makeRig();
  const before = context.totalGPUMemory;
  const resources = [
    context.createVertexBuffer(10, 3),
    context.createIndexBuffer(6),
    context.createTexture(16, 16, "bgra", false),
    context.createTexture(16, 16, "compressed", false),
    context.createCubeTexture(16, "bgra", false),
    context.createRectangleTexture(10, 10, "bgra", false),
  ];
  expect(context.totalGPUMemory - before).toBe(120 + 12 + 1536 + 192 + 6 * 1536 + 400);
  for (const resource of [...resources, ...resources]) resource.dispose();
  expect(context.totalGPUMemory).toBe(before);
});

test("creating and disposing 10,000 programs and buffers leaves nothing behind", () => {
  const { context, gl, program, vertices, indices } = makeRig();
  const objects = trackObjects(gl);
  context.present();
  const baseline = objects.size;
  for (let made = 0; made < 10_000; made++) {
    const variant = made % 100 === 0 ? made / 100 : 0;
    const resources = [program(`m44 op, va0, vc${variant}`, "mov oc, fc0"), vertices(1, [made]), indices([0])];
    for (const resource of resources) resource.dispose();
    expect(objects.size).toBeLessThan(baseline + 40);
  }
  for (let frame = 0; frame < 2; frame++) {
    context.clear();
    context.present();
  }
  expect(objects.size).toBe(baseline);
});

test("bytecode that was seen before links nothing, even if it was just disposed", () => {
  const { context, gl, program } = makeRig();
  const calls = countCalls(gl);
  for (let frame = 0; frame < 5; frame++) {
    const twins = [0, 1].map(() => program("mov op, va0", "mov oc, fc3"));
    for (const twin of twins) twin.dispose();
    context.clear();
    context.present();
  }
  expect(calls.linkProgram).toBe(1);
});

test.runIf(globalThis.gc)("dropped resources are freed by garbage collection", async () => {
  const { context, gl, program, vertices, indices } = makeRig();
  context.present();
  const objects = trackObjects(gl);
  const before = context.totalGPUMemory;
  (() => {
    program("mov op, va0", "mov oc, fc7");
    vertices(1, [0]);
    indices([0]);
    context.createTexture(4, 4, "bgra", false).uploadFromBitmapData(bitmapOf(4, 4, 0));
  })();
  expect(objects.size).toBe(4);
  await expect
    .poll(
      () => {
        gc();
        context.clear();
        context.present();
        return [objects.size, context.totalGPUMemory - before];
      },
      { timeout: 10_000 },
    )
    .toEqual([0, 0]);
});

test("a demo that drops buffers on every frame never meets the limit of 4096", () => {
  const { context, vertices } = makeRig();
  const frames = () => {
    for (let frame = 0; frame < 100; frame++) {
      context.clear();
      for (let made = 0; made < 100; made++) vertices(1, [0]);
      context.present();
    }
  };
  expect(frames).not.toThrow();
});

// WebKitGTK has no WebGL on an OffscreenCanvas.
test.runIf(new OffscreenCanvas(1, 1).getContext("webgl2"))(
  "createContext3D draws on an OffscreenCanvas in a worker",
  async () => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { data } = await new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    );
    worker.terminate();
    expect(data).toBe(0xff00ff);
  },
);
