import { BitmapData, Rectangle } from "molehill";
import { describe, expect, test } from "vitest";
import { solidAtf } from "../atf/write-atf.ts";
import { BLACK, BLUE, bitmapOf, countCalls, flashError, GREEN, makeRig, near, RED, WHITE } from "../support/rig.ts";
import { nextEvent } from "../support/waiting.ts";

const DIRECTIONS = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

function redGreenBlueMips(context, streamingLevels = 0, levels = [0, 1, 2]) {
  const texture = context.createTexture(4, 4, "bgra", false, streamingLevels);
  const colors = [0xffff0000, 0xff00ff00, 0xff0000ff];
  for (const level of levels) texture.uploadFromBitmapData(bitmapOf(4, 4, colors[level]), level);
  return texture;
}

/** Red, green above blue, white. */
function quarters(context) {
  const bitmap = new BitmapData(2, 2);
  bitmap.setVector(bitmap.rect, [0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff]);
  const texture = context.createTexture(2, 2, "bgra", false);
  texture.uploadFromBitmapData(bitmap);
  return texture;
}

function canvasOf(style) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  Object.assign(canvas.getContext("2d"), { fillStyle: style }).fillRect(0, 0, 16, 8);
  return canvas;
}

describe("formats", () => {
  test.each([
    ["bgra", new Uint8Array([0x30, 0x20, 0x10, 0x08]), [0x10, 0x20, 0x30, 0x08]],
    ["bgraPacked4444", new Uint16Array([0x4123]), [0x11, 0x22, 0x33, 0x44]],
    ["bgrPacked565", new Uint16Array([0b10000_000011_11111]), [0x84, 0x0c, 0xff, 0xff]],
    ["rgbaHalfFloat", new Uint16Array([0x3c00, 0x3800, 0x3400, 0x3a00]), [255, 128, 64, 191]],
  ])("%s reads raw bytes in Flash's order", (format, texel, [red, green, blue, alpha]) => {
    const { context, show, useTexture, program, draw, pixel } = makeRig({ profile: "standard" });
    const texture = context.createTexture(1, 1, format, false);
    texture.uploadFromByteArray(new Uint8Array([0, ...new Uint8Array(texel.buffer)]), 1);
    show(texture);
    expect(pixel()).toEqual(near([red, green, blue], format === "rgbaHalfFloat" ? 1 : 0));
    useTexture(texture, "2d", { z: 0.1 });
    context.setProgram(program("mov op, va0 / mov v0, va1", "tex ft0, v0, fs0 <2d> / mov oc, ft0.w"));
    draw();
    expect(pixel()).toEqual(near([alpha, alpha, alpha]));
  });

  test.each([
    ["bgra", 0xff123456, [0x12, 0x34, 0x56]],
    ["bgra", 0x80ff8000, [0x80, 0x40, 0]],
    ["bgraPacked4444", 0xff1f3456, [0x11, 0x33, 0x55]],
    ["bgrPacked565", 0xff1237ff, [0x10, 0x34, 0xff]],
    ["rgbaHalfFloat", 0xff123456, [0x12, 0x34, 0x56]],
    ["compressed", 0xff123456, [0x12, 0x34, 0x56]],
  ])("%s takes the bitmap colour %d premultiplied, keeping its high bits", (format, argb, color) => {
    const { context, show, pixel } = makeRig({ profile: "standard" });
    const texture = context.createTexture(4, 4, format, false);
    texture.uploadFromBitmapData(bitmapOf(4, 4, argb));
    show(texture, format === "compressed" ? "2d,dxt1" : "2d");
    expect(pixel()).toEqual(color);
  });

  test("an ImageBitmap, an image element, a canvas and ImageData upload like a BitmapData", async () => {
    const { context, show, pixel } = makeRig();
    const canvas = canvasOf("rgb(255 0 0 / 0.4)");
    const image = Object.assign(new Image(3, 3), { src: canvas.toDataURL() });
    await image.decode();
    const imageData = canvas.getContext("2d").getImageData(0, 0, 16, 16);
    const straight = await createImageBitmap(imageData, { premultiplyAlpha: "none" });
    for (const source of [canvas, image, imageData, straight, await createImageBitmap(canvas)]) {
      const texture = context.createRectangleTexture(16, 16, "bgra", false);
      texture.uploadFromBitmapData(source);
      context.clear(0, 0, 1);
      show(texture);
      expect([pixel(16, 4), pixel(16, 28)]).toEqual([near([102, 0, 0]), BLACK]);
    }
  });
});

describe("a bitmap of another size is neither scaled nor refused", () => {
  const SIZES = [
    [8, 8],
    [8, 2],
    [2, 8],
    [4, 8],
    [4, 2],
    [2, 2],
  ];

  /** Red in its top left 2x2, and blue elsewhere. */
  function marked(width, height) {
    const bitmap = bitmapOf(width, height, 0xff0000ff);
    bitmap.fillRect(new Rectangle(0, 0, 2, 2), 0xffff0000);
    return bitmap;
  }

  const targets = {
    texture(rig, bitmap) {
      const texture = rig.context.createTexture(4, 4, "bgra", false);
      texture.uploadFromBitmapData(bitmapOf(4, 4, 0xffffffff));
      texture.uploadFromBitmapData(bitmap);
      rig.show(texture);
    },
    rectangle(rig, bitmap) {
      const texture = rig.context.createRectangleTexture(4, 4, "bgra", false);
      texture.uploadFromBitmapData(bitmap);
      rig.show(texture);
    },
    "mip level"(rig, bitmap) {
      const texture = rig.context.createTexture(8, 8, "bgra", false, 1);
      for (const level of [1, 2, 3]) texture.uploadFromBitmapData(bitmap, level);
      rig.show(texture, "2d,mipnearest");
    },
    "cube side"(rig, bitmap) {
      const texture = rig.context.createCubeTexture(4, "bgra", false);
      for (let image = 0; image < 18; image++) texture.uploadFromBitmapData(bitmap, image % 6, image / 6);
      rig.showCube(texture, [0, 0, 1]);
      rig.context.clear();
      rig.context.setProgram(rig.program("mov op, va0 / mov v0, va0.xyww", "tex oc, v0, fs0 <cube>"));
      rig.draw();
    },
  };

  test.each(Object.keys(targets))("by a %s", (target) => {
    const rig = makeRig();
    for (const [width, height] of SIZES) {
      rig.context.clear(0, 1, 0);
      targets[target](rig, marked(width, height));
      const corners = [rig.pixel(4, 4), rig.pixel(28, 4), rig.pixel(4, 28)];
      expect(corners, `${width}x${height}`).toEqual([RED, width > 2 ? BLUE : BLACK, height > 2 ? BLUE : BLACK]);
    }
  });
});

describe("samplers", () => {
  test.each([
    ["clamp", GREEN, BLUE],
    ["repeat", RED, RED],
    ["clamp_u_repeat_v", GREEN, RED],
    ["repeat_u_clamp_v", RED, BLUE],
  ])("%s wraps each axis as named", (wrap, pastRight, pastBottom) => {
    const { context, show, pixel } = makeRig();
    show(quarters(context), `2d,${wrap}`, { uv: 2 });
    expect([pixel(4, 4), pixel(20, 4), pixel(4, 20)]).toEqual([RED, pastRight, pastBottom]);
  });

  test.each(["linear", "anisotropic4x"])("%s blends neighbouring texels", (filter) => {
    const { context, show, pixel } = makeRig();
    show(quarters(context), `2d,${filter}`);
    const toGreen = (12.5 - 8) / 16;
    expect(pixel(12, 2)).toEqual(near([255 * (1 - toGreen), 255 * toGreen, 0], 4));
  });

  test("the last call wins: setProgram, even repeated, or setSamplerStateAt", () => {
    const { context, useTexture, program, draw, pixel } = makeRig();
    const wrapped = () => {
      context.clear();
      draw();
      return pixel(20, 4)[0] === 255;
    };
    const sampling = (flags) => program("mov op, va0 / mov v0, va1", `tex oc, v0, fs0 <2d,${flags}>`);
    const [clamping, ignoring] = [sampling("clamp"), sampling("clamp,ignoresampler")];
    useTexture(quarters(context), "2d", { uv: 2 });
    context.setProgram(clamping);
    context.setSamplerStateAt(0, "repeat", "nearest", "mipnone");
    expect(wrapped()).toBe(true);
    context.setProgram(ignoring);
    expect(wrapped()).toBe(true);
    context.setProgram(clamping);
    context.setSamplerStateAt(0, "repeat", "nearest", "mipnone");
    context.setProgram(clamping);
    expect(wrapped()).toBe(false);
  });

  test("mips are the uploaded ones, and repeating a frame does no hidden work", () => {
    const { context, gl, useTexture, draw, pixel } = makeRig();
    const texture = redGreenBlueMips(context);
    for (const [uv, color] of [
      [1, RED],
      [16, GREEN],
      [32, BLUE],
    ]) {
      context.clear();
      useTexture(texture, "2d", { uv });
      context.setSamplerStateAt(0, "repeat", "nearest", "mipnearest");
      draw();
      expect(pixel()).toEqual(color);
    }
    const calls = countCalls(gl);
    for (let frame = 0; frame < 100; frame++) {
      context.configureBackBuffer(32, 32, 0);
      context.clear();
      context.setTextureAt(0, texture);
      context.setSamplerStateAt(0, "repeat", "nearest", "mipnearest");
      draw();
      context.present();
    }
    expect(calls.drawElements).toBe(100);
    expect(
      Object.keys(calls).filter((name) => /^(create|get|check|is)|Mipmap|Image|Storage|Shader|Data/.test(name)),
    ).toEqual([]);
  });

  test("a streaming texture shows the finest level that it has", () => {
    const { context, show, pixel } = makeRig();
    const texture = redGreenBlueMips(context, 2, [2]);
    show(texture, "2d,mipnearest");
    expect(pixel()).toEqual(BLUE);
    expect(() => show(texture)).toThrow(flashError(3713));
    texture.uploadFromBitmapData(bitmapOf(4, 4, 0xffff0000), 0);
    show(texture, "2d,mipnearest", { z: 0.4 });
    expect(pixel()).toEqual(BLUE);
    show(texture, "2d", { z: 0.3 });
    expect(pixel()).toEqual(RED);
    texture.uploadFromBitmapData(bitmapOf(4, 4, 0xff00ff00), 1);
    show(texture, "2d,mipnearest", { z: 0.2 });
    expect(pixel()).toEqual(RED);
  });

  test("a cube's sides are +X, -X, +Y, -Y, +Z, -Z, and need their mips only when errors are checked", () => {
    const { context, showCube, pixel } = makeRig();
    const cube = context.createCubeTexture(2, "bgra", false);
    for (let side = 0; side < 6; side++) cube.uploadFromBitmapData(bitmapOf(2, 2, 0xff000010 + side * 32), side);
    expect(() => showCube(cube, DIRECTIONS[0])).toThrow(flashError(3700));
    context.enableErrorChecking = false;
    DIRECTIONS.forEach((direction, side) => {
      context.clear();
      showCube(cube, direction, side % 2 ? "miplinear,15" : "");
      expect(pixel()).toEqual([0, 0, 16 + side * 32]);
    });
  });
});

describe.each(["with", "without"])("ATF, %s S3TC", (support) => {
  const RGB565 = [0xf800, 0x07e0, 0x001f, 0xffff, 0xf81f, 0xffe0];
  const COLORS = [RED, GREEN, BLUE, WHITE, [255, 0, 255], [255, 255, 0]];

  function atfRig() {
    const canvas = document.createElement("canvas");
    if (support === "without") canvas.getContext("webgl2", { antialias: false }).getExtension = () => null;
    return makeRig({ canvas });
  }

  test.each([
    ["compressed", "dxt1", undefined],
    ["compressedAlpha", "dxt5", 255],
  ])("a %s texture shows each level, also after pixels replace one", (format, flag, alpha) => {
    const { context, show, pixel } = atfRig();
    const texture = context.createTexture(8, 8, format, false);
    texture.uploadCompressedTextureFromByteArray(
      solidAtf({ width: 8, levels: 4, alpha, color: ({ level }) => RGB565[level] }),
      0,
    );
    const levels = () =>
      [4, 8, 16, 32].map((uv) => {
        context.clear();
        show(texture, `2d,${flag},mipnearest,repeat`, { uv });
        return pixel();
      });
    expect(levels()).toEqual([RED, GREEN, BLUE, WHITE]);
    texture.uploadFromBitmapData(bitmapOf(4, 4, 0xff123456), 1);
    expect(levels()).toEqual([RED, [0x12, 0x34, 0x56], BLUE, WHITE]);
  });

  test("a cube gets its six sides", () => {
    const { context, showCube, pixel } = atfRig();
    const cube = context.createCubeTexture(4, "compressed", false);
    cube.uploadCompressedTextureFromByteArray(
      solidAtf({ width: 4, levels: 3, cube: true, color: ({ side }) => RGB565[side] }),
      0,
    );
    DIRECTIONS.forEach((direction, side) => {
      context.clear();
      showCube(cube, direction, "dxt1");
      expect(pixel()).toEqual(COLORS[side]);
    });
  });
});

describe("asynchronous uploads", () => {
  const redAtf = (width) => solidAtf({ width, levels: 1, color: () => 0xf800 });

  test("they copy their data at the call, and finish only after it returns", async () => {
    const { context, show, pixel } = makeRig();
    const [bitmap, bytes, atf] = [bitmapOf(4, 4, 0xffff0000), new Uint32Array(16).fill(0xffff0000), redAtf(4)];
    const [first, second] = [
      context.createTexture(4, 4, "bgra", false),
      context.createRectangleTexture(4, 4, "bgra", false),
    ];
    const third = context.createTexture(4, 4, "compressed", false);
    first.uploadFromBitmapDataAsync(bitmap);
    second.uploadFromByteArrayAsync(bytes, 0);
    third.uploadCompressedTextureFromByteArray(atf, 0, true);
    bitmap.fillRect(bitmap.rect, 0);
    bytes.fill(0);
    atf.fill(0);
    expect(() => show(first)).toThrow(flashError(3605));
    await Promise.all([first, second, third].map((texture) => nextEvent(texture, "textureReady")));
    for (const texture of [first, second, third]) {
      context.clear();
      show(texture, texture === third ? "2d,dxt1" : "2d");
      expect(pixel()).toEqual(RED);
    }
  });

  test("a bad header throws at once, and a later failure is an event", async () => {
    const { context } = makeRig();
    const [texture, doomed] = [0, 1].map(() => context.createTexture(4, 4, "compressed", false));
    expect(() => texture.uploadCompressedTextureFromByteArray(new Uint8Array(40), 0, true)).toThrow(flashError(3677));
    texture.uploadCompressedTextureFromByteArray(redAtf(8), 0, true);
    doomed.uploadCompressedTextureFromByteArray(redAtf(4), 0, true);
    doomed.dispose();
    const events = await Promise.all([texture, doomed].map((target) => nextEvent(target, "textureReady", "error")));
    expect(events.map(({ errorID }) => errorID)).toEqual([3679, 3677]);
  });
});

describe("video textures", () => {
  test.each(["a stream", "an element"])("%s shows its newest frame", async (kind) => {
    const { context, show, pixel } = makeRig();
    const canvas = canvasOf("#f00");
    const painter = canvas.getContext("2d");
    const timer = setInterval(() => painter.fillRect(0, 0, 16, 8), 20);
    const stream = canvas.captureStream();
    const texture = context.createVideoTexture();
    expect(() => show(texture)).toThrow(flashError(3605));
    if (kind === "a stream") {
      texture.attachCamera(stream);
    } else {
      const video = Object.assign(document.createElement("video"), { muted: true, srcObject: stream });
      texture.attachNetStream(video);
      video.play();
    }
    await nextEvent(texture, "textureReady");
    expect([texture.videoWidth, texture.videoHeight]).toEqual([16, 16]);
    const shown = () => {
      context.clear();
      show(texture);
      return [pixel(16, 4), pixel(16, 28)];
    };
    expect(shown()).toEqual([near(RED, 8), near(BLACK, 8)]);
    painter.fillStyle = "#00f";
    await expect.poll(shown, { timeout: 20_000 }).toEqual([near(BLUE, 8), near(BLACK, 8)]);
    expect(() => show(texture, "2d,miplinear")).toThrow(flashError(3778));
    clearInterval(timer);
    context.dispose(false);
  });
});
