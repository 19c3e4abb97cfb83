import Matrix3D from "openfl/lib/openfl/geom/Matrix3D";
import AGALMiniAssembler from "openfl/lib/openfl/utils/AGALMiniAssembler";
import { classIn, openOpenFL } from "../contenders/openfl-context.ts";
import { drawTriangle, finish } from "./triangle.ts";

const { context, surface } = await openOpenFL();
const Assembler = classIn(AGALMiniAssembler);
drawTriangle(context, (stage, source) => new Assembler().assemble(stage, source), new (classIn(Matrix3D))());
finish(surface);
