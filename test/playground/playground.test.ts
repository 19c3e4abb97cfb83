import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { type Browser, chromium } from "playwright";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/browser.ts";
import { resolveToSource } from "../../scripts/source-condition.ts";

const PATIENT = { timeout: 30_000 };

const outDir = mkdtempSync(join(tmpdir(), "molehill-playground-"));
let server: PreviewServer;
let browser: Browser;

beforeAll(async () => {
  const site = { root: "site", configFile: false, logLevel: "error" };
  await build({
    ...site,
    ...resolveToSource,
    build: { outDir, rolldownOptions: { input: "site/playground/index.html" } },
  });
  server = await preview({ ...site, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  browser = await chromium.launch(launchOptions());
}, 120_000);

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(outDir, { recursive: true });
});

/** With less motion asked for, the model stands still at time 0. */
async function open(options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /GL_INVALID/.test(message.text()) && problems.push(message.text()));
  onTestFinished(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });
  await page.goto(`${server.resolvedUrls.local[0]}playground/index.html`, { waitUntil: "networkidle" });
  return page;
}

const editor = (page, stage) => page.getByRole("textbox", { name: `${stage} shader` });
const textOf = (page, selector) => expect.poll(() => page.textContent(selector), PATIENT);
const register = (page, name) => page.locator(`#registers tr:has(th:text-is("${name}")) td`).allTextContents();

async function centreColor(page) {
  const { data, width, height, channels } = decode(await page.locator("#canvas").screenshot());
  const at = channels * ((height >> 1) * width + (width >> 1));
  return [...data.subarray(at, at + 3)];
}

test("it opens on the diffuse post's shaders, with their credit, bytes and GLSL", async () => {
  const page = await open();
  for (const stage of ["vertex", "fragment"]) {
    const lines = await editor(page, stage).locator(".cm-line").allTextContents();
    expect(lines.join("\n")).toBe(readFileSync(`ports/diffuse/diffuse.${stage}.agal`, "utf8").trimEnd());
  }
  await textOf(page, "#about").toContain("Шейдер диффузного освещения на AGAL");
  await textOf(page, "#bytes").toMatch(/247 bytes.*127 bytes.*28000000 01000f02 000000e404000000 0100000005000010/s);
  await textOf(page, "#glsl").toContain("texture(fs1, v0.xy)");
});

test("an edit changes the model, and a mistake is marked in place while the last picture stays", async () => {
  const page = await open();
  await editor(page, "fragment").fill("mov oc, fc0.zyxz");
  await expect.poll(() => centreColor(page), PATIENT).toEqual([255, expect.closeTo(127.5, -0.1), 0]);

  await editor(page, "fragment").fill("mov ft0, fc0\nmov oc, ft1");
  await textOf(page, "#fragment-problems").toMatch(/^Line 2: ft1 is read before.*#3647/);
  expect(await page.textContent("#fragment .cm-lintRange-error")).toBe("ft1");
  await textOf(page, "#glsl").toContain("// mov oc, fc0.zyxz");

  await editor(page, "vertex").fill("m44 op, va3, vc0");
  await editor(page, "fragment").fill("mov oc, fc0 // <img src=x onerror=alert(1)>");
  await textOf(page, "#vertex-problems").toBe("Line 1: the model has only va0, va1 and va2");
  await textOf(page, "#fragment-problems").toBe("");
});

test("a vertex can be stepped through, forward and back", async () => {
  const page = await open();
  await editor(page, "vertex").fill("mov vt0, vc9\nadd vt0.xy, vt0.w, vt0\nm44 op, va0, vc0");
  await editor(page, "fragment").fill("mov oc, fc0");
  await page.selectOption("#subject", "vertex");
  await textOf(page, "#instruction").toBe("After line 1: mov vt0, vc9");
  await page.click("#next");
  expect(await register(page, "vt0")).toEqual(["2", "2.5", "1", "2"]);
  expect(await page.textContent(".cm-stepped")).toBe("add vt0.xy, vt0.w, vt0");
  await page.click("#back");
  expect(await register(page, "vt0")).toEqual(["0", "0.5", "1", "2"]);
});

test("in every example, a stepped pixel ends as the colour that the GPU drew", async () => {
  const page = await open();
  for (const example of await page.locator("#example option").allTextContents()) {
    await page.selectOption("#example", example);
    await page.click("#canvas", { position: { x: 270, y: 215 } });
    await textOf(page, "#outcome").toMatch(/^It ends as/);
    const numbers = (await page.textContent("#outcome")).match(/\d+/g).map(Number);
    for (const channel of [0, 1, 2]) expect(Math.abs(numbers[channel] - numbers[channel + 3]), example).toBeLessThan(6);
  }
  await page.click("#canvas", { position: { x: 15, y: 15 } });
  await textOf(page, "#status").toMatch(/^No triangle covers/);
});

test("it fits a phone", async () => {
  const page = await open({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  await page.tap("#canvas");
  await textOf(page, "#instruction").toMatch(/^After line 1/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
