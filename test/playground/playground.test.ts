import { readFileSync } from "node:fs";
import { decode, encode } from "fast-png";
import { expect, test } from "vitest";
import { button, isInView, PATIENT, PHONE, serveSite, textOf } from "../site/visitor.ts";

const { visit } = serveSite();

/** With less motion asked for, the model stands still at time 0. */
async function open(options, prepare, hash = "") {
  const page = await visit(`playground/index.html${hash}`, options, prepare);
  await textOf(page, "#caption").toBe("");
  return page;
}

const editor = (page, stage) => page.getByRole("textbox", { name: `${stage} shader` });
const shaderIn = async (page, stage) => (await editor(page, stage).locator(".cm-line").allTextContents()).join("\n");
const register = (page, name) => page.locator(`#registers tr:has(th:text-is("${name}")) td`).allTextContents();
const labelled = (page, label) => page.getByLabel(label, { exact: true });
const openWork = (page, label) => page.selectOption("#work", { label });

async function centreColor(page) {
  const { data, width, height, channels } = decode(await page.locator("#canvas").screenshot());
  const at = channels * ((height >> 1) * width + (width >> 1));
  return [...data.subarray(at, at + 3)];
}
const expectCentre = (page, color) => expect.poll(() => centreColor(page), PATIENT).toEqual(color);

/** Gives the page a file or text, as a drop or a paste would. */
function transfer(locator, type, contents) {
  return locator.evaluate(
    (target, [type, { text, bytes, name }]) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      else data.items.add(new File([Uint8Array.from(bytes)], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      target.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
    },
    [type, contents],
  );
}

const LONG_SHADER = ["mov ft0, fc0", ...Array(60).fill("sat ft0, ft0"), "mov oc, ft0"].join("\n");

test("it opens on the diffuse post's shaders, with their credit, bytes and GLSL, and nothing to undo", async () => {
  const page = await open();
  for (const stage of ["vertex", "fragment"]) {
    await editor(page, stage).press("Control+z");
    expect(await shaderIn(page, stage)).toBe(readFileSync(`ports/diffuse/diffuse.${stage}.agal`, "utf8").trimEnd());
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
  for (const example of await page.locator("#work option").allTextContents()) {
    await openWork(page, example);
    await page.click("#canvas", { position: { x: 220, y: 175 } });
    await textOf(page, "#caption").toBe("");
    await textOf(page, "#outcome").toMatch(/^It ends as/);
    const numbers = (await page.textContent("#outcome")).match(/\d+/g).map(Number);
    for (const channel of [0, 1, 2]) expect(Math.abs(numbers[channel] - numbers[channel + 3]), example).toBeLessThan(6);
  }
  await page.click("#canvas", { position: { x: 15, y: 15 } });
  await textOf(page, "#status").toMatch(/^No triangle covers/);
});

test("at the model's outline, the stepper says why the GPU drew another colour", async () => {
  const page = await open();
  await openWork(page, "Blank");
  // One pixel of the page for each of the picture's.
  await page.addStyleTag({ content: ".preview { position: fixed; inset: 0 auto auto 0; width: 640px !important }" });
  const { data, width, channels } = decode(await page.locator("#canvas").screenshot());
  // Three samples of the four are the model's red of 255, and one the background's 43.
  const at =
    data.findIndex((red, index) => index > 100 * width * channels && index % channels === 0 && red === 202) / channels;
  await page.fill("#x", String(at % width));
  await page.fill("#y", String(Math.floor(at / width)));
  await page.click("#start");
  await textOf(page, "#outcome").toMatch(/It ends as 255, 180, 84\. The GPU drew 20\d.* edge, where antialiasing/);
});

test("the stepped line is brought into view, and the text can shrink under it", async () => {
  const page = await open();
  await editor(page, "fragment").fill(LONG_SHADER);
  await editor(page, "fragment").press("Control+Home");
  await page.click("#canvas");
  await page.locator("#position").press("End");
  await textOf(page, "#instruction").toBe("After line 62: mov oc, ft0");
  await expect.poll(() => isInView(page.locator(".cm-stepped")), PATIENT).toBe(true);

  await editor(page, "fragment").fill("mov oc, ft0");
  await textOf(page, "#status").toContain("The shaders have errors");
  await editor(page, "fragment").fill("mov oc, fc0");
  await textOf(page, "#instruction").toBe("After line 1: mov oc, fc0");
  await textOf(page, "#status").toMatch(/^The pixel at/);
  await openWork(page, "Dissolve");
  await textOf(page, "#instruction").toMatch(/^After line 1: tex/);
});

test("work outlasts a reload, Back, an example and another tab", async () => {
  const page = await open();
  await page.selectOption("#model", "Cow");
  await editor(page, "fragment").fill("mov oc, fc0.zxxz");
  await page.reload();
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.goBack();
  await expectCentre(page, [255, 0, 0]);
  expect(await page.inputValue("#model")).toBe("Cow");

  await openWork(page, "Ripple");
  await textOf(page, "#message").toContain("“Diffuse light, edit 1” is kept");
  await openWork(page, "Diffuse light, edit 1");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await editor(other, "fragment").fill("mov oc, fc0.xzxz");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain("xzxz");
  await editor(page, "fragment").fill("mov oc, fc0.xxzz");
  await openWork(page, "Diffuse light, edit 1");
  expect(await shaderIn(page, "fragment")).toBe("mov oc, fc0.xzxz");
  await openWork(page, "Diffuse light, edit 2");
  expect(await shaderIn(page, "fragment")).toBe("mov oc, fc0.xxzz");
});

test("a browser that keeps nothing is pointed out, and the work lasts as long as the page", async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const page = await open({}, (page) => page.addInitScript(refuse));
  await editor(page, "fragment").fill("mov oc, fc0");
  await textOf(page, "#message").toContain("will not keep your work");
  await openWork(page, "Ripple");
  await openWork(page, "Diffuse light, edit 1");
  expect(await shaderIn(page, "fragment")).toBe("mov oc, fc0");
});

test("constants and a dropped picture colour the model, and travel in a link, whose text stays text", async () => {
  const page = await open();
  await editor(page, "fragment").fill("tex ft0, v0, fs0 <2d,repeat>\nmul ft0, ft0, fc5\nadd oc, ft0, fc0.x");
  await textOf(page, "#fragment-problems").toMatch(/^Line 2: fc5 is read but not set/);
  await labelled(page, "fc5").selectOption("Colour");
  await labelled(page, "fc5 colour").fill("#ff00ff");
  await textOf(page, "#fragment-problems").toBe("");
  await labelled(page, "fc0.x").fill("0.2");

  await transfer(page.locator("#canvas"), "drop", { name: "notes.txt", bytes: [1, 2, 3] });
  await textOf(page, "#message").toMatch(/^notes.txt cannot be a texture/);
  const png = encode({ width: 3, height: 1, channels: 3, data: Uint8Array.from(Array(3).fill([100, 50, 20]).flat()) });
  await transfer(page.locator("#canvas"), "drop", { name: "brown.png", bytes: [...png] });
  await expectCentre(page, [151, 51, 71]);

  const name = "<img src=x onerror=alert(1)>";
  await page.fill("#name", name);
  await button(page, "Copy link").click();
  await textOf(page, "#message").toContain("It holds the work");
  const { hash } = new URL(await page.inputValue("#link"));
  const friend = await open({}, undefined, hash);
  await expectCentre(friend, [151, 51, 71]);
  expect(await friend.textContent("#work option:checked")).toBe(name);

  await friend.evaluate((cut) => location.assign(cut), hash.slice(0, -30));
  await textOf(friend, "#message").toBe("The link cannot be opened: it is damaged, or has been cut short.");
});

test("a pasted pair of assemble calls becomes both shaders, and undo brings the paste back", async () => {
  const page = await open();
  const text = String.raw`v.assemble(Context3DProgramType.VERTEX, "m44 op, va0, vc0\n" + "mov v0, va1");
f.assemble(Context3DProgramType.FRAGMENT, "mov oc, v0");`;
  await editor(page, "vertex").press("Control+a");
  await transfer(editor(page, "vertex"), "paste", { text });
  expect(await shaderIn(page, "vertex")).toBe("m44 op, va0, vc0\nmov v0, va1");
  expect(await shaderIn(page, "fragment")).toBe("mov oc, v0");
  await editor(page, "vertex").press("Control+z");
  expect(await shaderIn(page, "vertex")).toBe(text);
  await button(page, "Take the AGAL out").click();
  await textOf(page, "#vertex-problems").toBe("");
});

test("a first line of // AGAL 2 and the version picker follow each other", async () => {
  const page = await open();
  await editor(page, "fragment").fill("// AGAL 2\nddx oc, v0");
  await textOf(page, "#bytes").toContain("AGAL 2 fragment");
  expect(await page.inputValue("#version")).toBe("2");
  await page.selectOption("#version", "1");
  expect(await shaderIn(page, "fragment")).toBe("// AGAL 1\nddx oc, v0");
  await textOf(page, "#fragment-problems").toContain("choose 2 in the “AGAL version” picker");
});

test("a model that fails to load says so, and can be tried again", async () => {
  const page = await open();
  await page.route(/knot.*mesh/, (route) => route.abort(), { times: 1 });
  await page.selectOption("#model", "Knot");
  await textOf(page, "#caption").toMatch(/^The model could not be loaded/);
  await button(page, "Try again").click();
  await textOf(page, "#caption").toBe("");
});

test("on a phone the picture stays in view while editing, and so do the stepper and its line", async () => {
  const page = await open(PHONE);
  await editor(page, "fragment").fill(LONG_SHADER);
  await page.keyboard.type(" ");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
  expect(await isInView(page.locator("#canvas"))).toBe(true);

  await page.tap("#canvas");
  await page.tap("#next");
  await textOf(page, "#instruction").toMatch(/^After line 2/);
  for (const part of [".cm-stepped", "#next", ".preview"]) {
    await expect.poll(() => isInView(page.locator(part)), { ...PATIENT, message: part }).toBe(true);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
