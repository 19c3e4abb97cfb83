import {
  AGALMiniAssembler,
  BitmapData,
  ByteArray,
  createContext3D,
  Event,
  Matrix,
  Matrix3D,
  mount,
  Rectangle,
  Sprite,
  Vector3D,
} from "molehill";
import { evaluate } from "molehill/agal";
import Frames from "../porter/Frames.as";
import { type Flash, readAll } from "./flash.ts";
import type { Contender } from "./names.ts";
import { compete } from "./runner.ts";
import { canvasSurface, createCanvas, SIZE } from "./surface.ts";

class Main extends Sprite {
  draw: (frame: number) => void = () => {};
  frame: number = 0;

  constructor() {
    super();
    this.stage?.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, () => {});
    this.stage?.stage3Ds[0].requestContext3D();
    this.addEventListener(Event.ENTER_FRAME, () => this.draw(this.frame));
  }
}

async function openMovie(): ReturnType<Flash["open"]> {
  const element = document.body.appendChild(document.createElement("div"));
  // The other contenders' canvases are not composited either.
  element.style.visibility = "hidden";
  const movie = await mount(Main, element, { width: SIZE, height: SIZE, autoplay: false });
  const context = movie.stage.stage3Ds[0].context3D;
  const canvas = (movie.element.shadowRoot ?? movie.element).querySelector("canvas");
  if (!context || !canvas) throw new Error("The movie got no context.");
  const play = (draw: (frame: number) => void, frame: number): void => {
    movie.root.draw = draw;
    movie.root.frame = frame;
    movie.step();
  };
  return { context, surface: { ...canvasSurface(canvas), play } };
}

async function openCanvas(contender: Contender): ReturnType<Flash["open"]> {
  const canvas = createCanvas();
  const context = createContext3D(canvas, contender === "unmerged" ? { mergeDraws: false } : {});
  context.enableErrorChecking = contender === "checking";
  return { context, surface: canvasSurface(canvas) };
}

compete((contender) => ({
  BitmapData,
  ByteArray,
  Matrix,
  Matrix3D,
  Rectangle,
  Vector3D,
  evaluate,
  Frames: contender === "ported" ? Frames : undefined,
  vector: (values) => values,
  byteArray: (contents) => ByteArray.from(contents),
  rawData: (matrix) => matrix.rawData,
  assemble: (stage, source) => new AGALMiniAssembler().assemble(stage, source),
  bytecode: readAll,
  open: () => (contender === "mounted" ? openMovie() : openCanvas(contender)),
}));
