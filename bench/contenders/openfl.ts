import BitmapData from "openfl/lib/openfl/display/BitmapData";
import Matrix from "openfl/lib/openfl/geom/Matrix";
import Matrix3D from "openfl/lib/openfl/geom/Matrix3D";
import Rectangle from "openfl/lib/openfl/geom/Rectangle";
import Vector3D from "openfl/lib/openfl/geom/Vector3D";
import AGALMiniAssembler from "openfl/lib/openfl/utils/AGALMiniAssembler";
import ByteArray from "openfl/lib/openfl/utils/ByteArray";
import Vector from "openfl/lib/openfl/Vector";
import { type Flash, readAll } from "./flash.ts";
import { classIn, openOpenFL } from "./openfl-context.ts";
import { compete } from "./runner.ts";

const Assembler = classIn(AGALMiniAssembler);

const openfl: Flash = {
  BitmapData: classIn(BitmapData),
  ByteArray: classIn(ByteArray),
  Matrix: classIn(Matrix),
  Matrix3D: classIn(Matrix3D),
  Rectangle: classIn(Rectangle),
  Vector3D: classIn(Vector3D),
  vector: (values) => classIn(Vector).ofArray(values),
  byteArray: (contents) => classIn(ByteArray).fromArrayBuffer(contents),
  rawData: (matrix) => matrix.rawData,
  assemble: (stage, source) => new Assembler().assemble(stage, source),
  bytecode: readAll,
  open: openOpenFL,
};

compete(() => openfl);
