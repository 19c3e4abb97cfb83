import { classOf } from "../../../as3/definitions.ts";
import { getProperty } from "../../../as3/properties.ts";
import { storedProperties } from "../../../as3/traits.ts";
import type { Untyped } from "../../../as3/values.ts";
import type { ByteArray } from "../ByteArray.ts";
import { encodeText } from "../bytes/text.ts";
import { Amf3Reader } from "./Amf3Reader.ts";
import { Amf3Writer } from "./Amf3Writer.ts";
import { AMF0, AMF3 } from "./markers.ts";
import {
  addedProperties,
  aliasOf,
  instanceOfAlias,
  isExternalizable,
  markerOf,
  referenced,
  restore,
  unknownMarker,
  xmlFrom,
} from "./objects.ts";
import { readText } from "./text.ts";

const MAX_SHORT = 0xffff;

/** Writes one value in the format of ActionScript 1 and 2. What that had no form for goes as AMF3, within it. */
export function writeAmf0(bytes: ByteArray, root: unknown): void {
  const objects = new Map<object, number>();
  const amf3 = new Amf3Writer(bytes);

  function text(value: string, marker?: number): void {
    const run = encodeText(value, "utf-8");
    const isLong = marker !== undefined || run.length > MAX_SHORT;
    bytes.writeByte(marker ?? (isLong ? AMF0.longString : AMF0.string));
    if (isLong) bytes.writeInt(run.length);
    else bytes.writeShort(run.length);
    bytes.writeBytes(run);
  }

  function container(object: object): void {
    objects.set(object, objects.size);
    const alias = aliasOf(classOf(object));
    bytes.writeByte(Array.isArray(object) ? AMF0.array : alias ? AMF0.typedObject : AMF0.object);
    if (Array.isArray(object)) bytes.writeInt(object.length);
    else if (alias) bytes.writeUTF(alias);
    const sealed = storedProperties(object).map((name) => [name, getProperty(object, name)]);
    for (const [name, member] of [...sealed, ...addedProperties(object)]) {
      bytes.writeUTF(name);
      write(member);
    }
    bytes.writeUTF("");
    bytes.writeByte(AMF0.end);
  }

  function reference(object: Untyped): void {
    const index = objects.get(object) ?? Infinity;
    const kind = markerOf(object);
    if (index <= MAX_SHORT) {
      bytes.writeByte(AMF0.reference);
      bytes.writeShort(index);
    } else if (kind === AMF3.date) {
      bytes.writeByte(AMF0.date);
      bytes.writeDouble(object.getTime());
      bytes.writeShort(-object.getTimezoneOffset());
    } else if (kind === AMF3.xmlDocument) text(String(object), AMF0.xmlDocument);
    else if (index === Infinity && (kind === AMF3.array || (kind === AMF3.object && !isExternalizable(object)))) {
      container(object);
    } else {
      bytes.writeByte(AMF0.amf3);
      amf3.value(object);
    }
  }

  function write(value: unknown): void {
    if (typeof value === "number") {
      bytes.writeByte(AMF0.number);
      bytes.writeDouble(value);
    } else if (typeof value === "boolean") {
      bytes.writeByte(AMF0.boolean);
      bytes.writeBoolean(value);
    } else if (typeof value === "string") text(value);
    else if (value === null) bytes.writeByte(AMF0.null);
    else if (typeof value === "object") reference(value);
    else bytes.writeByte(AMF0.undefined);
  }

  write(root);
}

/** An array of nothing. V8 would set aside room for a `length` that is merely assigned, and that costs five bytes. */
function holes(length: number): unknown[] {
  const array: unknown[] = [];
  if (length > 0) array[length - 1] = undefined;
  delete array[length - 1];
  return array;
}

export function readAmf0(bytes: ByteArray): Untyped {
  const objects: object[] = [];
  const amf3 = new Amf3Reader(bytes);
  const name = (): string => readText(bytes, bytes.readUnsignedShort());

  function filled(object: object): object {
    objects.push(object);
    for (let key = name(); key !== ""; key = name()) restore(object, key, read());
    bytes.readByte();
    return object;
  }

  function denseArray(length: number): unknown[] {
    const array: unknown[] = [];
    objects.push(array);
    while (array.length < length) array.push(read());
    return array;
  }

  function read(): unknown {
    const marker = bytes.readUnsignedByte();
    switch (marker) {
      case AMF0.number:
        return bytes.readDouble();
      case AMF0.boolean:
        return bytes.readBoolean();
      case AMF0.string:
        return name();
      case AMF0.longString:
        return readText(bytes, bytes.readUnsignedInt());
      case AMF0.null:
        return null;
      case AMF0.undefined:
      case AMF0.unsupported:
        return undefined;
      case AMF0.reference:
        return referenced(objects, bytes.readUnsignedShort(), bytes);
      case AMF0.object:
        return filled({});
      case AMF0.typedObject:
        return filled(instanceOfAlias(name()));
      case AMF0.array:
        return filled(holes(bytes.readUnsignedInt()));
      case AMF0.denseArray:
        return denseArray(bytes.readUnsignedInt());
      case AMF0.date: {
        const date = new Date(bytes.readDouble());
        bytes.readShort();
        return date;
      }
      case AMF0.xmlDocument:
        return xmlFrom(readText(bytes, bytes.readUnsignedInt()), true);
      case AMF0.amf3:
        return amf3.value();
      default:
        throw unknownMarker(marker, bytes);
    }
  }

  return read();
}
