import { Matrix3D } from "@awayjs/core";
import { AGALMiniAssembler, ContextWebGL, Settings } from "@awayjs/stage";
import type * as flash from "molehill";
import { AwayContext } from "../contenders/awayjs-shim.ts";
import { canvasSurface, createCanvas } from "../contenders/surface.ts";
import { drawTriangle, finish } from "./triangle.ts";

Settings.ENABLE_ANTIALIAS = false;
const canvas = createCanvas();
const context = new AwayContext(new ContextWebGL(canvas)) as unknown as flash.Context3D;
const assemble = (stage: string, source: string) => Reflect.get(new AGALMiniAssembler().assemble(source, stage), stage);
drawTriangle(context, assemble, new Matrix3D() as unknown as flash.Matrix3D);
finish(canvasSurface(canvas));
