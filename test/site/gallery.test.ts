import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { chromium } from "playwright";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/browser.ts";
import { button, isInView, PATIENT, PHONE, PHONE_ON_ITS_SIDE, serveSite, textOf } from "./visitor.ts";

const TITLES = [
  "Mirror and shadow",
  "Stencil mask",
  "Projection shadow",
  "Diffuse lighting",
  "Shadow map",
  "Sky box",
  "Skinning",
];

const { visit, addressOf } = serveSite();
const open = (hash, options, prepare) => visit(`index.html${hash}`, options, prepare);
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

/** How far a frame moves the teapot, as a part of the picture's width. */
const STEP = 27 / 5 / 800;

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
      if ((await control.textContent()).startsWith("The post's")) {
        expect(wasOn).toBe(false);
        expect(await page.textContent(`#${await control.getAttribute("aria-describedby")}`)).toMatch(/\w\.$/);
      }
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
  const page = await open("#mirror", {}, ({ clock }) => clock.install({ time: 0 }));
  const start = teapotX(await shoot(page));
  await page.clock.pauseAt(600_000);
  await page.keyboard.down("a");
  await page.focus("#file");
  await page.keyboard.up("a");
  for (let frame = 0; frame < 4; frame++) await button(page, "Step").press("Enter");
  expect(start - teapotX(await shoot(page))).toBeLessThan(3 * STEP);
});

test("while paused, a key, the wheel and a reset change the picture, and nothing else moves", async () => {
  const page = await open("#mirror");
  const first = await shoot(page);
  const isAsFirst = async () => isSame(first, await shoot(page));
  await page.keyboard.press("l");
  expect(await isAsFirst()).toBe(false);
  await page.keyboard.press("l");
  expect(await isAsFirst()).toBe(true);

  await page.getByRole("application").hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(isAsFirst, PATIENT).toBe(false);
  await page.keyboard.press("f");
  await button(page, "Reset").click();
  await expect.poll(isAsFirst, PATIENT).toBe(true);
  expect(await page.getByRole("switch", { checked: true }).count()).toBe(0);
});

test("the keys shown work after a click on any control, and the page keeps the others", async () => {
  const page = await open("#mirror");
  const pointLight = page.getByRole("switch", { name: "Point light" });
  const controls = [
    button(page, "Step"),
    button(page, "Left A"),
    page.getByRole("switch").last(),
    page.locator("#tab-1"),
  ];
  for (const control of controls) {
    await control.click();
    const wasOn = await pointLight.isChecked();
    await page.keyboard.press("l");
    expect(await pointLight.isChecked()).toBe(!wasOn);
  }
  for (const keys of ["Control+l", "Meta+l", "Alt+l"]) {
    await page.keyboard.press(keys);
    expect(await pointLight.isChecked(), keys).toBe(false);
  }

  await page.evaluate(() => addEventListener("keydown", (event) => Object.assign(window, { event0: event }), true));
  const isTaken = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => event0.defaultPrevented);
  };
  await button(page, "Step").click();
  expect(await isTaken("PageDown")).toBe(true);
  await page.click("#summary");
  expect([await isTaken("PageDown"), await isTaken("Space")]).toEqual([false, false]);
});

test.each([
  ["script", /StencilMask.*\.js/],
  ["picture", /stone.*\.png/],
])("a slow %s is announced, and one that fails can be tried again", async (_, file) => {
  const page = await open("#diffuse");
  await page.getByRole("application").waitFor();
  const asked = new Promise((resolve) => page.route(file, resolve, { times: 1 }));
  await page.getByRole("link", { name: "Stencil mask" }).click();
  const download = await asked;
  expect(await page.innerText("#progress")).toBe("Loading Stencil mask…");
  await download.abort();
  await textOf(page, "#progress").toMatch(/^Stencil mask could not be loaded/);
  await button(page, "Try again").click();
  await page.getByRole("application", { name: "Stencil mask scene" }).waitFor();
});

test("on a phone on its side, the scene and all of its controls are in view together", async () => {
  const page = await open("#mirror", PHONE_ON_ITS_SIDE);
  await page.getByRole("application").waitFor();
  for (const part of await page.locator("#screen, .transport button, #controls button").all()) {
    expect(await isInView(part), await part.textContent()).toBe(true);
  }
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
  const steps = (start - teapotX(await shoot(page))) / STEP;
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

test("an unknown link says so, and the playground is one link away and links back", async () => {
  const page = await open("#nonsense");
  await textOf(page, "#notice").toContain("no scene called “nonsense”");
  await page.getByRole("link", { name: "AGAL playground" }).click();
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("application", { name: "Mirror and shadow scene" }).waitFor();
});

test("without WebGL2 the page shows error 3702, and still shows the code", async () => {
  const bare = await chromium.launch({ ...launchOptions(), args: ["--disable-webgl2"] });
  onTestFinished(() => bare.close());
  const page = await bare.newPage();
  await page.goto(addressOf("index.html"));
  const message = await page.getByRole("alert").textContent();
  expect(message).toMatch(/Error #3702: Context3D not available\..*WebGL ?2/);
  expect(message).not.toContain("Unhandled");
  expect(await listing(page, "ActionScript")).toContain("class MirrorAndShadow");
  expect(await button(page, "Step").isDisabled()).toBe(true);
});
