import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { embedArt, MovieClip, Stage } from "molehill";
import { expect, onTestFinished } from "vitest";
import { Broadcasts } from "../../src/flash/display/tree/Broadcasts.ts";
import { constructRoot } from "../../src/flash/display/tree/root.ts";
import { switchRuntime } from "../../src/flash/system/runtime.ts";
import { FrameOrder } from "../../src/player/FrameOrder.ts";
import { Converter } from "../../src/swf/art/Converter.ts";
import { readSwf } from "../../src/swf/container.ts";
import { folderWith } from "../cli/folders.ts";
import { classes, swf } from "./write-swf.ts";

export function convertFile(file) {
  const converter = new Converter(readSwf(file));
  return converter.pack(["0", ...converter.catalog.definitions.keys()]);
}

export const convert = (...tags) => convertFile(swf(tags));

/** Node reads the files at once. It decodes no images, sounds or fonts. */
export function artOf(...tags) {
  const { art, files } = convert(...tags);
  const folder = folderWith(Object.fromEntries(files));
  const urlOf = (name) => pathToFileURL(join(folder, name));
  writeFileSync(urlOf("art.json"), JSON.stringify(art));
  return embedArt(urlOf("art.json"), Object.fromEntries([...files.keys()].map((name) => [name, urlOf(name)])));
}

/** Plays a SWF's first frame on a stage that no page shows. `linked` has classes by the numbers of their symbols. */
export function play(tags, linked = {}) {
  const all = { 0: class extends MovieClip {}, ...linked };
  const art = artOf(tags, classes(Object.fromEntries(Object.keys(all).map((id) => [`C${id}`, Number(id)]))));
  for (const [id, linkedClass] of Object.entries(all)) art.link(linkedClass, `C${id}`);

  const errors = [];
  const lifetime = new AbortController();
  const runtime = { broadcasts: new Broadcasts(), signal: lifetime.signal, reportError: (error) => errors.push(error) };
  runtime.stage = new Stage({ runtime, requestPaint() {} }, { width: 200, height: 100, frameRate: 50 });
  const outer = switchRuntime(runtime);
  onTestFinished(() => {
    switchRuntime(outer);
    lifetime.abort();
    expect(errors).toEqual([]);
  });
  const frameOrder = new FrameOrder(runtime);
  const root = constructRoot(all[0], (born) => {
    born.$parent = runtime.stage;
    runtime.stage.$children.push(born);
  });
  frameOrder.finishFrame();
  const step = (frames = 1) => {
    for (let i = 0; i < frames; i++) frameOrder.playFrame();
  };
  return { root, step, errors };
}

export const childrenOf = (parent) => Array.from({ length: parent.numChildren }, (_, i) => parent.getChildAt(i));
export const namesIn = (parent) =>
  childrenOf(parent)
    .map(({ name }) => name)
    .join(" ");
