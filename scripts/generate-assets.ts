import { mkdirSync, writeFileSync } from "node:fs";
import { cow, cowSkin, hide } from "./assets/cow.ts";
import { farm, PALETTE_SIZE, palette, sails } from "./assets/farm.ts";
import { paintPng } from "./assets/image.ts";
import { knot } from "./assets/knot.ts";
import { encodeMesh } from "./assets/mesh.ts";
import { sky } from "./assets/sky.ts";
import { teapot } from "./assets/teapot.ts";
import { gilt, grass, ice, marble, picture, porcelain, stone } from "./assets/textures.ts";

const FOLDER = new URL("../ports/generated/", import.meta.url);

const cowMesh = cow();

const files: Record<string, Uint8Array> = {
  "cow.mesh": encodeMesh(cowMesh),
  "cow.skin": cowSkin(cowMesh),
  "farm.mesh": encodeMesh(farm()),
  "knot.mesh": encodeMesh(knot()),
  "sails.mesh": encodeMesh(sails()),
  "teapot.mesh": encodeMesh(teapot()),
  "gilt.png": paintPng(256, 256, gilt),
  "grass.png": paintPng(512, 512, grass),
  "hide.png": paintPng(128, 128, hide),
  "ice.png": paintPng(256, 256, ice),
  "marble.png": paintPng(1024, 512, marble),
  "palette.png": paintPng(PALETTE_SIZE, 1, palette),
  "picture.png": paintPng(512, 512, picture),
  "porcelain.png": paintPng(1024, 512, porcelain),
  "sky.png": paintPng(512, 6 * 512, sky),
  "stone.png": paintPng(512, 512, stone),
};

mkdirSync(FOLDER, { recursive: true });
for (const [name, bytes] of Object.entries(files)) writeFileSync(new URL(name, FOLDER), bytes);
