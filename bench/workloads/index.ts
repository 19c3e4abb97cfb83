import type { Contender } from "../contenders/names.ts";
import { atfUpload, jpegXrUpload } from "./atf.ts";
import { byteOperations } from "./bytes.ts";
import { cube, sheet } from "./geometry.ts";
import { materials } from "./materials.ts";
import { matrixOperations, NOT_IN_AWAYJS } from "./matrices.ts";
import { models } from "./models.ts";
import { objects } from "./objects.ts";
import { assembling, evaluating, programUpload } from "./shaders.ts";
import { skinning } from "./skinning.ts";
import { sprites } from "./sprites.ts";
import { mipChain, readback, renderToTexture, textureUpload } from "./textures.ts";
import type { Calculation, Scene, Workload } from "./types.ts";

const LIBRARIES: Contender[] = ["molehill", "openfl", "awayjs"];
const DRAWING: Contender[] = [...LIBRARIES, "webgl"];
const MERGING: Contender[] = [...DRAWING, "unmerged"];
const EVERYONE: Contender[] = [...MERGING, "checking", "mounted"];

const withoutAwayJS = (contenders: Contender[]): Contender[] => contenders.filter((name) => name !== "awayjs");

const list = (id: string, contenders: Contender[], work: Scene | Calculation): Workload => ({
  id,
  contenders,
  ...work,
});

const TRIANGLES_BY_DRAWS = [
  [2, 10],
  [2, 1000],
  [2, 30_000],
  [12, 100],
  [50, 1000],
  [200, 10],
  [200, 500],
  [1000, 100],
  [5000, 30],
  [60_000, 10],
];

export const WORKLOADS: readonly Workload[] = [
  list("main/objects", [...EVERYONE, "ported"], objects({ mesh: cube, draws: 4000 })),
  list("main/skinning-12-triangles", EVERYONE, skinning(12)),
  list("main/skinning-48-triangles", EVERYONE, skinning(48)),
  list("main/materials", [...EVERYONE, "ported"], materials),
  list("main/sprites", EVERYONE, sprites(16_000, "vector")),

  ...TRIANGLES_BY_DRAWS.map(([triangles, draws]) =>
    list(`meshes/${triangles}-triangles-${draws}-draws`, MERGING, objects({ mesh: () => sheet(triangles), draws })),
  ),
  ...[2, 4, 8, 16, 64].map((run) => list(`state/runs-of-${run}`, MERGING, objects({ mesh: cube, draws: 1024, run }))),
  list("state/set-before-every-draw", EVERYONE, objects({ mesh: cube, draws: 1024, restate: true })),
  ...[100, 1000].map((count) => list(`state/${count}-models`, MERGING, models(count, false))),
  list("state/200-models-rebuilt", MERGING, models(200, true)),

  list("uploads/vector-16-quads", DRAWING, sprites(16, "vector")),
  ...[16, 16_000].map((quads) => list(`uploads/bytes-${quads}-quads`, DRAWING, sprites(quads, "bytes"))),
  ...(["bitmap", "bytes"] as const).flatMap((source) =>
    [32, 1024].map((size) => list(`uploads/texture-${source}-${size}`, DRAWING, textureUpload(size, source))),
  ),

  ...[64, 1024].map((size) => list(`textures/mip-chain-${size}`, withoutAwayJS(DRAWING), mipChain(size))),
  ...[64, 1024].map((size) => list(`textures/atf-${size}`, withoutAwayJS(DRAWING), atfUpload(size, "gl"))),
  list("textures/atf-1024-without-s3tc", ["molehill", "webgl"], atfUpload(1024, "cpu")),
  list("textures/atf-jpeg-xr-512", ["molehill", "webgl"], jpegXrUpload()),
  list("textures/render-to-64-50-times", DRAWING, renderToTexture(64, 50)),
  list("textures/render-to-512-twice", DRAWING, renderToTexture(512, 2)),
  // AwayJS reads back only from textures.
  list("textures/readback", withoutAwayJS(DRAWING), readback),

  list("programs/new", DRAWING, programUpload("new")),
  list("programs/seen", DRAWING, programUpload("seen")),

  ...[15, 200].map((lines) => list(`assemble/${lines}-lines`, LIBRARIES, assembling(lines))),
  ...matrixOperations.map(([name, work]) =>
    list(`matrix/${name}`, NOT_IN_AWAYJS.includes(name) ? withoutAwayJS(LIBRARIES) : LIBRARIES, work),
  ),
  ...Object.entries(byteOperations).map(([name, work]) =>
    list(`bytearray/${name}`, name === "zlib" ? withoutAwayJS(LIBRARIES) : LIBRARIES, work),
  ),
  ...(["text", "bytecode"] as const).flatMap((form) =>
    [15, 200].map((lines) => list(`evaluate/${form}-${lines}-lines`, ["molehill"], evaluating(lines, form))),
  ),
];
