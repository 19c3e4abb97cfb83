import fc from "fast-check";
import { Matrix3D, Rectangle, Vector3D } from "molehill";
import { expect, test, vi } from "vitest";
import { bitmapOf, countCalls, GREEN, makeRig, RED, trackObjects } from "../support/rig.ts";

const SIZE = 48;

const PROGRAMS = [
  ["m44 op, va0, vc0 / mov v0, va1", "mul oc, v0, fc0"],
  ["m44 op, va0, vc0 / add v0, va1, vc9", "tex ft0, v0, fs0 <2d,linear,repeat> / mul oc, ft0, fc2"],
  ["m44 op, va0, vc[va1.w] / mov vt0, vc[va1.w+5] / add v0, vt0, vc[va1.w+100]", "mov oc, v0"],
  [
    "m44 op, va0, vc0 / mov v0, va1",
    "mul ft0, v0, fc0 / add ft0, ft0, fc1 / sub ft0, ft0, fc2 / max ft0, ft0, fc3 / min oc, ft0, fc4",
  ],
  ["m44 op, va0, vc0 / mov v0, va1", "sub ft0, v0, fc1 / kil ft0.x / mov oc, fc0"],
];

/** Two vertices that are never drawn, then a quad: x, y, z and a colour whose alpha doubles as a register index. */
const QUAD = [
  ...new Array(14).fill(9),
  ...[-0.3, 0.3, 0, 1, 0, 0, 0.4, 0.3, 0.3, 0, 0, 1, 0, 0.4, 0.3, -0.3, 0.1, 0, 0, 1, 0.4, -0.3, -0.3, 0, 1, 1, 1, 0.4],
];

function randomFrom(seed) {
  let state = seed | 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

function makeScene(mergeDraws) {
  const rig = makeRig({ size: SIZE, mergeDraws, checking: true });
  const { context } = rig;
  const programs = PROGRAMS.map((pair) => rig.program(...pair));
  const textures = [0, 1].map(() => context.createTexture(8, 8, "bgra", true));
  const matrix = new Matrix3D();
  const meshes = [];
  const newMesh = () => ({ vertices: rig.vertices(7, QUAD), indices: rig.indices([2, 3, 4, 2, 4, 5]) });
  let chosen = { program: 0, mesh: 0, first: 0, triangles: -1 };

  function bind() {
    const { vertices } = meshes[chosen.mesh];
    context.setProgram(programs[chosen.program]);
    context.setTextureAt(0, chosen.program === 1 ? textures[0] : null);
    context.setVertexBufferAt(0, vertices, 0, "float3");
    context.setVertexBufferAt(1, vertices, 3, "float4");
  }

  function run(random, draws) {
    const changesFragment = random() < 0.7;
    const rebinds = random() < 0.3;
    const numbers = (count) => Array.from({ length: count }, random);
    for (let draw = 0; draw < draws; draw++) {
      if (rebinds) context.setVertexBufferAt(1, null);
      bind();
      matrix.identity();
      matrix.appendRotation(random() * 360, Vector3D.Z_AXIS);
      matrix.appendTranslation(random() * 2 - 1, random() * 2 - 1, random() * 0.8);
      context.setProgramConstantsFromMatrix("vertex", 0, matrix, true);
      context.setProgramConstantsFromVector("vertex", random() < 0.002 ? 100 : 5, numbers(20));
      if (changesFragment) context.setProgramConstantsFromVector("fragment", 0, numbers(20));
      context.drawTriangles(meshes[chosen.mesh].indices, chosen.first, chosen.triangles);
    }
  }

  const pick = (random, list) => list[Math.floor(random() * list.length)];
  const pictures = [];
  const snap = () => pictures.push(rig.read(true).getVector(new Rectangle(0, 0, SIZE, SIZE)));
  const steps = [
    ...[1, 3, 9, 20, 70, 300].map((draws) => (random) => run(random, draws)),
    (random) => Object.assign(chosen, { program: pick(random, [0, 1, 2, 3, 4]), mesh: pick(random, [0, 1]) }),
    (random) => Object.assign(chosen, { first: pick(random, [0, 3]), triangles: pick(random, [-1, 1]) }),
    (random) =>
      context.setBlendFactors(pick(random, ["one", "sourceAlpha"]), pick(random, ["zero", "oneMinusSourceColor"])),
    (random) => context.setDepthTest(random() < 0.5, pick(random, ["less", "always", "lessEqual"])),
    (random) => context.setStencilActions(pick(random, ["front", "back"]), pick(random, ["always", "equal"]), "invert"),
    (random) => context.setScissorRectangle(new Rectangle(random() * 9, random() * 9, 30, 35)),
    (random) => context.clear(random(), 0, 0, 1, 1, 0, pick(random, [2, 4, 7])),
    (random) => meshes[chosen.mesh].vertices.uploadFromVector([random(), 0.3, 0, 1, 1, 0, 0.4], 3, 1),
    (random) =>
      meshes[chosen.mesh].indices.uploadFromVector(
        pick(random, [
          [5, 3],
          [2, 3],
        ]),
        0,
        2,
      ),
    (random) => textures[0].uploadFromBitmapData(bitmapOf(5, 8, 0xff000000 + Math.floor(random() * 0xffffff))),
    () => {
      for (const resource of Object.values(meshes[chosen.mesh])) resource.dispose();
      meshes[chosen.mesh] = newMesh();
    },
    (random) => {
      textures[0].dispose();
      textures[0] = context.createTexture(8, 8, "bgra", true);
      textures[0].uploadFromBitmapData(bitmapOf(8, 3, 0xff000000 + Math.floor(random() * 0xffffff)));
    },
    () => {
      programs[chosen.program].dispose();
      programs[chosen.program] = rig.program(...PROGRAMS[chosen.program]);
    },
    (random) => context.setSamplerStateAt(0, pick(random, ["clamp", "repeat"]), "nearest", "mipnone"),
    (random) => context.setCulling(pick(random, ["none", "none", "back", "front"])),
    // More runs than the queue holds.
    (random) => {
      for (let draw = 0; draw < 300; draw++) {
        chosen.mesh = draw % 2;
        run(random, 1);
      }
    },
    (random) => {
      context.setRenderToTexture(textures[1], false, pick(random, [0, 4]));
      context.setScissorRectangle(null);
      run(random, 60);
      context.setRenderToBackBuffer();
      textures.reverse();
    },
    () => expect(() => context.drawTriangles(meshes[0].indices, 0, 3)).toThrow(/#36/),
    snap,
    () => {
      snap();
      context.present();
      context.clear();
    },
  ];

  meshes.push(newMesh(), newMesh());
  return {
    calls: countCalls(rig.gl),
    play(antiAlias, script) {
      chosen = { program: 0, mesh: 0, first: 0, triangles: -1 };
      context.configureBackBuffer(SIZE, SIZE, antiAlias);
      context.clear();
      for (const texture of textures) texture.uploadFromBitmapData(bitmapOf(6, 6, 0xff80ff40));
      for (const [step, seed] of script) steps[step % steps.length](randomFrom(seed));
      snap();
      context.present();
      return pictures.splice(0);
    },
  };
}

test("random frames give identical pictures with merging on and off", () => {
  const [merged, plain] = [makeScene(true), makeScene(false)];
  const script = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 25, size: "max" });
  const property = fc.property(fc.constantFrom(0, 4), script, (antiAlias, steps) => {
    const [first, second] = [merged, plain].map((scene) => scene.play(antiAlias, steps));
    expect(first.flat().filter((color, at) => color !== second[Math.floor(at / SIZE ** 2)][at % SIZE ** 2])).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 6, numRuns: 150, unbiased: true });
  expect(merged.calls.drawElements).toBeLessThan(plain.calls.drawElements / 2);
}, 600_000);

function spinningQuads(rig) {
  const { context } = rig;
  const matrix = new Matrix3D();
  rig.useSolid(RED, { left: -0.2, right: 0.2, top: 0.2, bottom: -0.2, z: 0 });
  context.setProgram(rig.program("m44 op, va0, vc0", "mov oc, fc0"));
  return (draws, afterEach = () => {}) => {
    for (let draw = 0; draw < draws; draw++) {
      matrix.identity();
      matrix.appendRotation(draw * 7.3, new Vector3D(1, 2, 3));
      matrix.appendTranslation(Math.sin(draw), Math.cos(draw * 1.7), 0.5);
      context.setProgramConstantsFromMatrix("vertex", 0, matrix, true);
      rig.draw();
      afterEach(draw);
    }
  };
}

/** Plays frames until the driver has linked the merged form of the program, and begins another. */
async function untilMerged(rig, pass) {
  const calls = countCalls(rig.gl);
  await vi.waitFor(() => {
    calls.drawElements = 0;
    pass(100);
    rig.context.present();
    rig.context.clear();
    expect(calls.drawElements).toBe(1);
  }, 30_000);
  return calls;
}

test("the frame that first needs a merged program draws without it, and does not wait for the driver", async () => {
  const rig = makeRig();
  const pass = spinningQuads(rig);
  pass(1);
  rig.context.present();
  rig.context.clear();
  const calls = countCalls(rig.gl);
  pass(200);
  rig.context.present();
  expect(calls).toMatchObject({ linkProgram: 1, drawElements: 200 });
  expect(Object.keys(calls).filter((name) => /^get(Program|Shader|Uniform)/.test(name))).toEqual([]);
  rig.context.clear();
  expect(await untilMerged(rig, pass)).not.toHaveProperty("linkProgram");
});

test("a program that is disposed while its merged form links leaves nothing behind", () => {
  const rig = makeRig();
  const pass = spinningQuads(rig);
  const objects = trackObjects(rig.gl);
  const program = rig.program("m44 op, va0, vc0", "neg oc, fc0");
  rig.context.setProgram(program);
  pass(200);
  program.dispose();
  for (let frame = 0; frame < 2; frame++) {
    rig.context.present();
    rig.context.clear();
  }
  expect([...objects].filter((made) => made instanceof WebGLProgram || made instanceof WebGLShader)).toEqual([]);
});

test("an upload waits for the draws that read the buffer, and for no others", () => {
  const rig = makeRig();
  rig.useSolid(RED, { right: 0 });
  const [drawn, other] = [rig.quad({ right: 0 }), rig.quad()];
  rig.context.present();
  rig.context.clear();
  const calls = countCalls(rig.gl);
  rig.context.setVertexBufferAt(0, drawn, 0, "float3");
  rig.draw();
  other.uploadFromVector(new Array(64).fill(0), 0, 4);
  expect(calls.drawElements).toBeUndefined();
  drawn.uploadFromVector(new Array(64).fill(0), 0, 4);
  expect(rig.read().getPixel32(1, 1)).toBe(0xffff0000);
});

test("a pass drawn merged and a pass drawn plain meet under the depth test equal", async () => {
  const rig = makeRig({ size: 128 });
  const pass = spinningQuads(rig);
  await untilMerged(rig, pass);
  const calls = countCalls(rig.gl);
  const count = (color) =>
    rig
      .read()
      .getVector(new Rectangle(0, 0, 128, 128))
      .filter((pixel) => pixel === color).length;
  pass(200);
  const covered = count(0xffff0000);
  expect(calls.drawElements).toBeLessThan(10);
  rig.context.setDepthTest(false, "equal");
  rig.context.setProgramConstantsFromVector("fragment", 0, [...GREEN, 1]);
  pass(200, (draw) => rig.context.setColorMask(true, true, true, draw % 2 === 0));
  expect([count(0xffff0000), count(0xff00ff00), covered > 1000]).toEqual([0, covered, true]);
  expect(calls.drawElements).toBeGreaterThan(200);
});

test("mergeDraws: false sends every draw as it comes", () => {
  const rig = makeRig({ mergeDraws: false });
  const pass = spinningQuads(rig);
  const calls = countCalls(rig.gl);
  pass(200);
  expect(calls.drawElements).toBe(200);
});

test("a run longer than the record texture is split, and a steady frame makes and asks nothing", async () => {
  const [rig, reference] = [makeRig({ size: 64 }), makeRig({ size: 64, mergeDraws: false })];
  const pass = spinningQuads(rig);
  await untilMerged(rig, pass);
  spinningQuads(reference)(30_000);
  pass(30_000);
  const everything = new Rectangle(0, 0, 64, 64);
  expect(rig.read().getVector(everything)).toEqual(reference.read().getVector(everything));
  rig.context.present();
  const calls = countCalls(rig.gl);
  rig.context.clear();
  pass(30_000);
  rig.context.present();
  expect(calls.drawElements).toBeLessThan(10);
  expect(Object.keys(calls).filter((name) => /^(create|get|is|check|bufferData)/.test(name))).toEqual([]);
});

test("replicas and records are bounded in number, and go when their mesh goes or lies idle", async () => {
  const rig = makeRig();
  const pass = spinningQuads(rig);
  await untilMerged(rig, pass);
  const objects = trackObjects(rig.gl);
  const meshes = Array.from({ length: 400 }, () => rig.quad({ right: -1 }));
  for (const mesh of meshes) {
    rig.context.setVertexBufferAt(0, mesh, 0, "float3");
    pass(60);
  }
  rig.read();
  // A mesh is a buffer and a vertex array, and its replica two buffers, a vertex array and a record texture.
  expect(objects.size).toBeLessThanOrEqual(400 * 2 + 256 * 4);
  const before = objects.size;
  meshes[0].dispose();
  expect(objects.size).toBe(before - 5);
  for (let frame = 0; frame < 302; frame++) {
    rig.context.clear();
    rig.context.present();
  }
  expect(objects.size).toBe(399 * 2);
});
