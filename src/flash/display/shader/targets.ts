import { flashError } from "../../../as3/errors.ts";
import { ShaderEvent } from "../../events/ShaderEvent.ts";
import { ByteArray } from "../../utils/ByteArray.ts";
import { BitmapData } from "../BitmapData.ts";
import { OPAQUE, premultiply } from "../bitmap/color.ts";
import type { Evaluation } from "./Evaluation.ts";

/** 1 GiB of floats. */
const MAX_NUMBERS = 2 ** 28;

/** Where a job's result goes. The target itself changes only at the end. */
export interface Destination {
  readonly height: number;
  fillRow(y: number): void;
  /** Stores the result, and gives the event that tells of it. */
  finish(): ShaderEvent;
}

function toBitmap(evaluation: Evaluation, bitmap: BitmapData): Destination {
  const { width, height, transparent } = bitmap;
  const image = new Uint8ClampedArray(width * height * 4);
  return {
    height,
    fillRow: evaluation.painterOf(image, width),
    finish() {
      const colors = new Int32Array(image.buffer);
      const pixels = new Int32Array(bitmap.$pixels().buffer);
      for (let i = 0; i < pixels.length; i++) pixels[i] = transparent ? premultiply(colors[i]) : colors[i] | OPAQUE;
      bitmap.$version++;
      return new ShaderEvent(ShaderEvent.COMPLETE, false, false, bitmap);
    },
  };
}

function toNumbers(evaluation: Evaluation, target: ByteArray | number[], width: number, height: number): Destination {
  const stride = width * evaluation.channels;
  if (width < 1 || height < 1 || stride * height > MAX_NUMBERS) {
    const hint = `The job is ${width} x ${height}. Its result must have from 1 to ${MAX_NUMBERS} numbers.`;
    throw flashError(2004, { hint });
  }
  const floats = new Float32Array(stride * height);
  return {
    height,
    fillRow: (y) => evaluation.floats(y, floats.subarray(y * stride, (y + 1) * stride)),
    finish() {
      if (target instanceof ByteArray) {
        target.length = floats.byteLength;
        target.$bytes().set(new Uint8Array(floats.buffer));
        return new ShaderEvent(ShaderEvent.COMPLETE, false, false, null, target);
      }
      for (let i = 0; i < floats.length; i++) target[i] = floats[i];
      target.length = floats.length;
      return new ShaderEvent(ShaderEvent.COMPLETE, false, false, null, null, target);
    },
  };
}

export function destinationOf(evaluation: Evaluation, target: unknown, width: number, height: number): Destination {
  if (target instanceof BitmapData) return toBitmap(evaluation, target);
  if (target instanceof ByteArray || Array.isArray(target)) return toNumbers(evaluation, target, width, height);
  throw flashError(2004, { hint: "A ShaderJob's target is a BitmapData, a ByteArray or a Vector.<Number>." });
}
