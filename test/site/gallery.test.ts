import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { type Browser, chromium } from "playwright";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/browser.ts";

const TITLES = [
  "Mirror and shadow",
  "Stencil mask",
  "Projection shadow",
  "Diffuse lighting",
  "Shadow map",
  "Sky box",
  "Skinning",
];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const PATIENT = { timeout: 30_000 };

const folder = mkdtempSync(join(tmpdir(), "molehill-site-"));
let server: PreviewServer;
let browser: Browser;

// The site is served from a subfolder, where only relative URLs work.
beforeAll(async () => {
  await build({ root: "site", logLevel: "error", build: { outDir: join(folder, "some/where") } });
  server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  browser = await chromium.launch(launchOptions());
}, 120_000);

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(folder, { recursive: true });
});

/** Scenes open paused for those who ask for less motion, which also spares a software GL. */
async function open(hash, options = {}, prepare = undefined) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("response", (response) => response.status() < 400 || problems.push(response.url()));
  onTestFinished(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(`${server.resolvedUrls.local[0]}some/where/index.html${hash}`);
  return page;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const listing = (page, name) => page.getByRole("group", { name, exact: true }).textContent();
const shoot = async (page) =>
  decode(await page.getByRole("application").screenshot({ style: "#screen { outline: 0 !important }" }));
const isSame = (a, b) => Buffer.from(a.data).equals(Buffer.from(b.data));

function pixelsOf({ data, width, height, channels }) {
  return Array.from({ length: data.length / channels }, (_, at) => ({
    x: (at % width) / width,
    y: at / width / height,
    colour: [...data.subarray(at * channels, at * channels + 3)],
  }));
}

/** The mean x, from 0 to 1, of the teapot's blue foot. */
function teapotX(picture) {
  const blue = pixelsOf(picture).filter(({ y, colour: [red, , blue] }) => y > 0.53 && blue > 40 && blue > 3 * red);
  return blue.reduce((sum, { x }) => sum + x, 0) / blue.length;
}

test("every link opens its scene, with working switches, its AGAL and its GLSL", async () => {
  const page = await open("");
  const links = page.getByRole("navigation", { name: "Scenes" }).getByRole("link");
  await expect.poll(() => links.allTextContents()).toEqual(TITLES);

  for (const title of TITLES) {
    await links.getByText(title).click();
    await page.getByRole("application", { name: `${title} scene` }).waitFor();
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(title);
    expect(await page.locator("[aria-current=page]").textContent()).toBe(title);
    expect(new Set(pixelsOf(await shoot(page)).map(({ colour }) => colour.join())).size, title).toBeGreaterThan(500);

    for (const control of await page.getByRole("switch").all()) {
      const wasOn = await control.isChecked();
      await control.click();
      expect(await control.isChecked()).toBe(!wasOn);
    }
    await page.getByRole("tab", { name: "AGAL" }).click();
    expect(await listing(page, "Vertex shader")).toMatch(/^m\w\w op, /m);
    await page.getByRole("tab", { name: "GLSL" }).click();
    expect(await listing(page, "Fragment shader")).toMatch(/^#version 300 es/);
  }
  expect(await page.locator("#screen canvas").count()).toBe(1);
}, 180_000);

test("a scene plays, holds still when paused, and steps", async () => {
  const page = await open("#stencil", { reducedMotion: "no-preference" });
  const first = await shoot(page);
  await expect.poll(async () => isSame(first, await shoot(page)), PATIENT).toBe(false);

  await button(page, "Pause").click();
  const paused = await shoot(page);
  expect(isSame(paused, await shoot(page))).toBe(true);
  await button(page, "Step").click();
  expect(isSame(paused, await shoot(page))).toBe(false);
  await button(page, "Play").click();
  await button(page, "Pause").waitFor();
});

test("the scene's keys work at once, and its buttons and tabs work from the keyboard", async () => {
  const page = await open("#mirror");
  const start = teapotX(await shoot(page));
  const pointLight = page.getByRole("switch", { name: "Point light" });
  await page.keyboard.press("l");
  expect(await pointLight.isChecked()).toBe(true);
  await pointLight.press("Space");
  expect(await pointLight.isChecked()).toBe(false);

  // Five steps of 0.1, at a depth of 10, are 27 of the 800 pixels.
  for (let press = 0; press < 5; press++) await button(page, "Right D").press("Enter");
  expect(teapotX(await shoot(page)) - start).toBeCloseTo(27 / 800, 2);

  await page.getByRole("tab", { name: "Source" }).press("ArrowLeft");
  expect(await page.locator(":focus").textContent()).toBe("GLSL");
  expect(await page.getByRole("tab", { selected: true }).textContent()).toBe("GLSL");
});

test("a key that is let go after the scene has lost the focus does not stick", async () => {
  const page = await open("#mirror");
  const start = teapotX(await shoot(page));
  await page.keyboard.down("a");
  await button(page, "Step").focus();
  await page.keyboard.up("a");
  for (let frame = 0; frame < 4; frame++) await page.keyboard.press("Enter");
  expect(teapotX(await shoot(page))).toBeCloseTo(start, 2);
});

test("a held button moves the scene until it is let go", async () => {
  const page = await open("#mirror", PHONE, ({ clock }) => clock.install({ time: 0 }));
  const start = teapotX(await shoot(page));
  await page.clock.pauseAt(600_000);
  await button(page, "Play").click();
  await button(page, "Left A").hover();
  await page.mouse.down();
  await page.clock.runFor(150);
  await page.mouse.up();
  await page.clock.runFor(200);
  // Nine frames pass while it is held, give or take one, and the key stays down for one more.
  const steps = (start - teapotX(await shoot(page))) / (27 / 5 / 800);
  expect(steps).toBeGreaterThan(7);
  expect(steps).toBeLessThan(13);
});

test("the ActionScript and the TypeScript stand side by side, exactly as they are in ports/", async () => {
  const page = await open("#mirror");
  await page.getByRole("combobox", { name: "File" }).selectOption("common/Planar");
  const file = (name) => readFileSync(`ports/common/${name}`, "utf8").trimEnd();
  expect(await listing(page, "ActionScript")).toBe(file("Planar.as"));
  expect(await listing(page, "TypeScript, as the porter wrote it")).toBe(file("Planar.ts"));
  const [left, right] = await Promise.all((await page.getByRole("figure").all()).map((one) => one.boundingBox()));
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThanOrEqual(left.x + left.width);
});

test("on a phone nothing overflows, and a tap moves the teapot", async () => {
  const page = await open("#mirror", PHONE);
  const start = teapotX(await shoot(page));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (let tap = 0; tap < 5; tap++) await button(page, "Left A").tap();
  expect(start - teapotX(await shoot(page))).toBeCloseTo(27 / 800, 2);
});

test("the frame inspector opens, and goes with its scene", async () => {
  const page = await open("#stencil");
  await button(page, "Inspect frame").click();
  const inspector = page.getByLabel("Frame inspector");
  await inspector.waitFor();
  await page.evaluate(() => location.assign("#diffuse"));
  await inspector.waitFor({ state: "detached" });
});

test("the playground is one link away, and links back", async () => {
  const page = await open("#nonsense");
  await page.getByRole("application", { name: "Mirror and shadow scene" }).waitFor();
  await page.getByRole("link", { name: "AGAL playground" }).click();
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("application", { name: "Mirror and shadow scene" }).waitFor();
});

test("without WebGL2 the page shows error 3702, and still shows the code", async () => {
  const bare = await chromium.launch({ ...launchOptions(), args: ["--disable-webgl2"] });
  onTestFinished(() => bare.close());
  const page = await bare.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}some/where/index.html`);
  const message = await page.getByRole("alert").textContent();
  expect(message).toMatch(/Error #3702: Context3D not available\..*WebGL ?2/);
  expect(message).not.toContain("Unhandled");
  expect(await listing(page, "ActionScript")).toContain("class MirrorAndShadow");
  expect(await button(page, "Step").isDisabled()).toBe(true);
});
