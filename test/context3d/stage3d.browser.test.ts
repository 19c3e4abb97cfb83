import { mount, Rectangle, Sprite } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { flashError, RED, rigFor } from "../support/rig.ts";

async function emptyMovie() {
  const element = document.body.appendChild(document.createElement("div"));
  const movie = await mount(class extends Sprite {}, element, { width: 200, height: 100, autoplay: false });
  onTestFinished(() => {
    movie.dispose();
    element.remove();
  });
  const [stage3D] = movie.stage.stage3Ds;
  const created = [];
  const listen = () => stage3D.addEventListener("context3DCreate", ({ target }) => created.push(target.context3D));
  return { movie, element, stage3D, created, listen };
}

test("a context comes only when asked for, once, and after the frame's exitFrame", async () => {
  const { movie, stage3D, created, listen } = await emptyMovie();
  for (let frame = 0; frame < 3; frame++) movie.step();
  expect(movie.stage.stage3Ds.map(({ context3D }) => context3D)).toEqual([null, null, null, null]);
  expect(() => stage3D.requestContext3D()).toThrow(flashError(3688));
  const order = [];
  listen();
  stage3D.requestContext3D();
  stage3D.requestContext3D("software", "standard");
  stage3D.addEventListener("context3DCreate", () => order.push("context3DCreate"));
  movie.root.addEventListener("exitFrame", () => order.push("exitFrame"));
  expect([stage3D.context3D, created]).toEqual([null, []]);
  movie.step();
  movie.step();
  expect(order).toEqual(["exitFrame", "context3DCreate", "exitFrame"]);
  expect(created.map(({ profile }) => profile)).toEqual(["standard"]);
});

test("matching profiles picks the highest, whatever the order", async () => {
  const { movie, stage3D, listen } = await emptyMovie();
  listen();
  expect(() => stage3D.requestContext3DMatchingProfiles(null)).toThrow(flashError(1508));
  expect(() => stage3D.requestContext3DMatchingProfiles([])).toThrow("Parameter profiles must be one of");
  expect(() => stage3D.requestContext3DMatchingProfiles(["best"])).toThrow("Parameter profile must be one of");
  stage3D.requestContext3DMatchingProfiles(["baseline", "standard", "baselineExtended"]);
  movie.step();
  expect(stage3D.context3D.profile).toBe("standard");
});

test("dispose, a second request and a real loss each bring a new context in the same place", async () => {
  const { movie, element, stage3D, created, listen } = await emptyMovie();
  listen();
  stage3D.requestContext3D();
  stage3D.x = 20.5;
  movie.step();
  stage3D.context3D.dispose();
  expect(stage3D.context3D).toBe(null);
  movie.step();
  stage3D.requestContext3D();
  movie.step();
  rigFor(stage3D.context3D);
  const canvas = [...element.querySelectorAll("canvas")].find(({ width }) => width === 32);
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  extension.loseContext();
  await expect.poll(() => stage3D.context3D).toBe(null);
  movie.step();
  expect(created).toHaveLength(3);
  extension.restoreContext();
  await expect.poll(() => movie.step() ?? created.length).toBe(4);
  expect(created.map(({ driverInfo }) => driverInfo === "Disposed")).toEqual([true, true, true, false]);
  const { fill, pixel } = rigFor(stage3D.context3D);
  fill(RED);
  expect([pixel(), canvas.offsetWidth, canvas.style.left]).toEqual([RED, 32, "20.5px"]);
  stage3D.context3D.dispose(false);
  movie.step();
  expect([stage3D.context3D, canvas.checkVisibility({ visibilityProperty: true })]).toEqual([null, false]);
});

test("x and y are limited, and viewPort places and sizes the view", async () => {
  const { stage3D } = await emptyMovie();
  for (const bad of [-8193, 8192, Number.NaN]) {
    expect(() => Object.assign(stage3D, { y: bad })).toThrow(flashError(2006, "ArgumentError"));
  }
  stage3D.viewPort = new Rectangle(10, 20, 100, 50);
  stage3D.x = -8192;
  expect(String(stage3D.viewPort)).toBe("(x=-8192, y=20, w=100, h=50)");
});

test("without WebGL2 the request ends in error #3702, and the page says why", async () => {
  const { movie, element, stage3D, created, listen } = await emptyMovie();
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, "getContext").mockReturnValue(null);
  onTestFinished(() => getContext.mockRestore());
  const errors = [];
  listen();
  stage3D.addEventListener("error", ({ errorID, text }) => errors.push([errorID, text]));
  stage3D.requestContext3D();
  expect(errors).toEqual([]);
  movie.step();
  expect([errors, created]).toEqual([[[3702, "Error #3702: Context3D not available."]], []]);
  expect(element.textContent).toContain("WebGL2 is not available");
});
