import { embedSound, mount, setInterval, TextField, Timer, URLLoader, URLRequest } from "molehill";
import { expect, test, vi } from "vitest";
import { record } from "./shapes.ts";
import { addHolder, fill3D, refreshes, rootOf, urlOf, wavOf } from "./support.ts";

test("two hundred disposed movies leave no element, listener, timer, load, sound or GL context", async () => {
  const holder = addHolder();
  const Hum = embedSound(wavOf(50));
  const file = urlOf("text");
  const listening = vi.spyOn(EventTarget.prototype, "addEventListener");
  const closing = vi.spyOn(AudioContext.prototype, "close");
  const late = [];
  const roots = [];

  const mountAndDispose = async (withSound) => {
    const Main = rootOf((root) => {
      fill3D(root.stage.stage3Ds[0], [255, 0, 0], 32, 32);
      root.addChild(new TextField()).text = "label";
      const timer = new Timer(1);
      record(timer, ["timer"], undefined, late);
      record(root, ["enterFrame"], undefined, late);
      record(new URLLoader(new URLRequest(file)), ["complete", "ioError"], undefined, late);
      setInterval(() => late.push(root.name), 1);
      timer.start();
      if (withSound) new Hum().play(0, 1000);
    });
    const movie = await mount(Main, holder, { width: 32, height: 32 });
    const gl = holder.querySelector("canvas").getContext("webgl2");
    expect(gl.isContextLost()).toBe(false);
    movie.dispose();
    expect(gl.isContextLost()).toBe(true);
    roots.push(new WeakRef(movie.root));
  };
  for (let i = 0; i < 200; i++) await mountAndDispose(i % 20 === 0);
  await refreshes(3);

  const { calls, contexts } = listening.mock;
  const onPage = calls.filter((_, i) => [window, document, undefined].includes(contexts[i]));
  expect(onPage.length).toBeGreaterThan(200);
  expect(onPage.filter(([, , options]) => !options?.signal?.aborted)).toHaveLength(0);
  expect(closing).toHaveBeenCalledTimes(10);
  expect([holder.children.length, late]).toEqual([0, []]);

  for (const spy of [listening, closing]) spy.mockReset().mockRestore();
  for (const list of [calls, contexts, onPage]) list.length = 0;
  const survivors = async () => {
    await gc({ execution: "async" });
    return roots.filter((root) => root.deref()).length;
  };
  await expect.poll(survivors, { timeout: 30_000 }).toBe(0);
}, 300_000);
