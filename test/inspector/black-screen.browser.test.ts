import { Event, mount, mountPage, Rectangle, Sprite } from "molehill";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GREEN, makeRig, RED, rigFor } from "../support/rig.ts";
import { captureOf, openPanel } from "./panel.ts";

const PATIENT = 20_000;

/** The rig's quad, which covers 32 × 32 pixels, through other shaders. */
const drawWith =
  (vertex, fragment = "mov oc, fc0") =>
  ({ context, program, useSolid, draw }) => {
    useSolid(RED);
    context.setProgram(program(vertex, fragment));
    draw();
  };

const after =
  (prepare, color = RED) =>
  (rig) => {
    prepare(rig.context, rig);
    rig.fill(color);
  };

describe("a draw that changes nothing is marked, and its cause is given", () => {
  // biome-ignore format: a table
  const CAUSES = [
    ["an unset matrix", drawWith("m44 op, va0, vc0"), /^Of its 2 triangles, 2 are degenerate.*reads vc0, vc1, vc2 and vc3, which are all zero/],
    ["a division by zero", drawWith("div op, va0, vc0"), /2 are lost to a corner that is NaN or infinite/],
    ["a negative w", drawWith("neg op, va0"), /2 are clipped behind the camera/],
    ["the near plane", ({ fill }) => fill(RED, { z: -0.5 }), /2 are clipped before the near plane/],
    ["the far plane", ({ fill }) => fill(RED, { z: 2 }), /2 are clipped past the far plane.*\(-1, 1, 2, 1\)/],
    ["the screen's edge", ({ fill }) => fill(RED, { left: 2, right: 3 }), /2 are clipped off screen to the right/],
    ["culling", after((context) => context.setCulling("front")), /^Of its 2 triangles, 2 are culled as clockwise \(front\)\.$/],
    ["a sliver", ({ fill }) => fill(RED, { right: -0.999 }), /^Its 2 triangles are too small or too thin/],
    ["the stencil", after((context) => context.setStencilActions("front", "notEqual")), /1,024 pixels: the stencil test removes 1,024\.$/],
    ["depth", after((_, { fill }) => fill(GREEN, { z: 0.25 })), /1,024 pixels: the depth test removes 1,024\.$/],
    ["kil", drawWith("mov op, va0", "neg ft0, fc0 / kil ft0.x / mov oc, fc0"), /1,024 pixels: kil removes 1,024\.$/],
    ["the colour mask", after((context) => context.setColorMask(false, true, true, true)), /^1,024 pixels pass every test, but the colour mask/],
    ["blending", after((context) => context.setBlendFactors("sourceAlpha", "one"), [255, 0, 0, 0]), /but blending.*gives \(255, 0, 0, 0\), over \(0, 0, 0, 255\)/],
    ["an unset colour", drawWith("mov op, va0", "mov oc, fc7"), /there already.*Only alpha changes.*reads fc7, which is all zero/],
    [
      "the scissor and depth together",
      after((context, { fill }) => {
        fill(GREEN, { z: 0.25, right: 0 });
        context.setScissorRectangle(new Rectangle(0, 0, 8, 32));
      }),
      /1,024 pixels: the scissor removes 768 and the depth test removes 256\.$/,
    ],
  ];

  test.each(CAUSES)("%s", (cause, draw, words) => {
    // The causes that rest on the real depth and stencil buffers are tried with antialiasing.
    const panel = captureOf((rig) => [rig.context.clear(), draw(rig)], {
      antiAlias: /depth|stencil/.test(cause) ? 4 : 0,
    });
    panel.choose(panel.steps().length);
    expect(
      panel
        .steps()
        .map((step) => step.includes("[shows nothing]"))
        .reverse()
        .lastIndexOf(true),
    ).toBe(0);
    expect(panel.rows("explanation")["Shows nothing"]).toMatch(words);
  });
});

test("instances, byte attributes and 64-word vertices reach the interpreter as they reach the GPU", () => {
  const draw = ({ context, program, vertices, indices }) => {
    const corners = [
      [-1, 1],
      [1, 1],
      [1, -1],
    ].flatMap(([x, y]) => [...Array(61).fill(0), x, y, 0.5]);
    const offsets = context.createVertexBufferForInstances(2, 1, 1);
    offsets.uploadFromByteArray(Uint8Array.of(0, 0, 0, 0, 0, 0, 255, 0), 0, 0, 2);
    context.clear();
    context.setCulling("front");
    context.setProgram(program("add op, va0, va1", "mov oc, fc0", 3));
    context.setVertexBufferAt(0, vertices(64, [...Array(64).fill(0), ...corners]), 61, "float3");
    context.setVertexBufferAt(1, offsets, 0, "bytes4");
    context.drawTrianglesInstanced(indices([0, 0, 0, 1, 2, 3]), 2, 3, 1);
  };
  const panel = captureOf(draw, { profile: "standardExtended" });
  expect(panel.rows("explanation")["Shows nothing"]).toMatch(
    /^Of its 2 triangles, 1 is culled.* 1 is clipped past the far/,
  );
});

test("draws far from the chosen step are marked too", async () => {
  const panel = captureOf(({ context, fill }) => {
    context.clear();
    context.setDepthTest(false, "always");
    for (let at = 0; at < 160; at++) fill([at + 1, 0, 0], { z: at === 150 ? 2 : 0.5 });
  });
  const marked = () => panel.steps().filter((step) => step.includes("["));
  await vi.waitFor(() => expect(marked()).toEqual(["152. [shows nothing] Draw 2 triangles, program 1"]), PATIENT);
});

test("a clear that Molehill supplied, and each draw that leniency let through, say so", () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const { context, useSolid, quad, draw } = makeRig({ checking: false, lenient: true });
  context.present();
  const panel = openPanel(context);
  useSolid(RED);
  context.setVertexBufferAt(1, quad(), 3, "float2");
  draw();
  draw();
  context.present();
  expect(panel.steps().map((step) => step.match(/\[(added by Molehill|lenient)\]/)?.[1])).toEqual([
    "added by Molehill",
    "lenient",
    "lenient",
  ]);
  expect(panel.rows("explanation").Lenient).toMatch(/#3607.*setVertexBufferAt\(1, null\)/);
  panel.choose(1);
  expect(panel.rows("explanation").Added).toMatch(/did not make this clear.*#3692/);
});

describe("a movie", () => {
  /** `start` runs when the context comes, and `frame` in every frame after that. */
  async function play({ start, frame }, options = { inspector: true }) {
    class Demo extends Sprite {
      constructor() {
        super();
        const [stage3D] = this.stage.stage3Ds;
        stage3D.addEventListener(Event.CONTEXT3D_CREATE, () => {
          const rig = rigFor(stage3D.context3D);
          if (frame) this.addEventListener(Event.ENTER_FRAME, () => frame(rig));
          start?.(rig);
        });
        stage3D.requestContext3D();
      }
    }
    const element = document.body.appendChild(document.createElement("div"));
    const movie = await (options.fillsWindow ? mountPage : mount)(Demo, element, {
      width: 800,
      height: 600,
      onError() {},
      ...options,
    });
    onTestFinished(() => {
      movie.dispose();
      element.remove();
    });
    return movie;
  }
  const findPanel = () => document.querySelector('[aria-label="Frame inspector"]');
  const expectStatus = (words) =>
    vi.waitFor(() => expect(findPanel().shadowRoot.querySelector(".status").textContent).toMatch(words), PATIENT);
  const drawOnce = ({ context, fill }) => [fill(GREEN), context.present()];

  test.each([
    ["draws once at start-up", { start: drawOnce }, /^Frame 1: 1 clear, 1 draw, 2 triangles\.$/],
    [
      "never presents",
      { frame: ({ context, fill }) => [context.clear(), fill(RED)] },
      /1 draw.*without calling present/,
    ],
    ["throws before it presents", { start: ({ fill }) => [fill(RED), null.x] }, /1 clear, 1 draw.*the calls so far/],
    [
      "presents with no clear",
      { start: ({ context }) => [context.configureBackBuffer(64, 64, 0), context.present()] },
      /An error ended it.*#3692/,
    ],
  ])("that %s is shown", async (_, demo, words) => {
    await play(demo);
    await expectStatus(words);
  });

  test("that had stopped drawing before the panel opened shows its back buffer", async () => {
    const panel = openPanel(await play({ start: drawOnce }, {}));
    await expectStatus(/has stopped drawing, after 1 frame/);
    expect(panel.pixel("Picture", 4, 4)).toEqual(GREEN);
  });

  test.each([
    ["of its own size", false],
    ["that fills the window", true],
  ])("%s is not covered by the panel, which closes to a button and comes back", async (_, fillsWindow) => {
    const movie = await play({ start: drawOnce }, { inspector: true, fillsWindow });
    const [own, panel] = [movie.element, findPanel()].map((element) => element.getBoundingClientRect());
    expect(own.right <= panel.left || own.bottom <= panel.top).toBe(true);
    const shownButtons = () =>
      [...findPanel().shadowRoot.querySelectorAll("button")].filter((button) => button.getClientRects().length > 0);
    findPanel().shadowRoot.querySelector('[aria-label="Close"]').click();
    expect(getComputedStyle(document.documentElement).padding).toBe("0px");
    expect(shownButtons().map(({ textContent }) => textContent)).toEqual(["Inspector"]);
    shownButtons()[0].click();
    await expectStatus(/^No frame has come since this one\. Frame 1/);
  });
});
