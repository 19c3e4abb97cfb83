import { AGALMiniAssembler, createContext3D, Matrix3D } from "molehill";
import { canvasSurface, createCanvas } from "../contenders/surface.ts";
import { drawTriangle, finish } from "./triangle.ts";

const canvas = createCanvas();
drawTriangle(
  createContext3D(canvas),
  (stage, source) => new AGALMiniAssembler().assemble(stage, source),
  new Matrix3D(),
);
finish(canvasSurface(canvas));
