// Flash's `.sol` file, in its AMF3 form.
import { Amf3Reader } from "../../utils/amf/Amf3Reader.ts";
import { Amf3Writer } from "../../utils/amf/Amf3Writer.ts";
import { addedProperties, restore } from "../../utils/amf/objects.ts";
import { ByteArray } from "../../utils/ByteArray.ts";

const MAGIC = 0xbf;
const SIGNATURE = "TCSO\0\x04\0\0\0\0";
const ENCODING = 3;
/** The magic number and the length, which the length does not count. */
const PREFIX = 6;

/** Empty if there is nothing to keep. */
export function writeSol(name: string, data: object): ByteArray {
  const file = new ByteArray();
  const properties = addedProperties(data);
  if (properties.length === 0) return file;
  file.position = PREFIX;
  file.writeUTFBytes(SIGNATURE);
  file.writeUTF(name);
  file.writeInt(ENCODING);
  const writer = new Amf3Writer(file);
  for (const [key, value] of properties) {
    writer.string(key);
    writer.value(value);
    file.writeByte(0);
  }
  file.position = 0;
  file.writeShort(MAGIC);
  file.writeInt(file.length - PREFIX);
  return file;
}

export function readSol(file: ByteArray): object {
  if (file.readShort() !== MAGIC || file.readInt() !== file.length - PREFIX) throw new Error("It is not whole.");
  file.position += SIGNATURE.length;
  file.readUTF();
  file.readInt();
  const data = {};
  for (const reader = new Amf3Reader(file); file.bytesAvailable > 0; file.readByte()) {
    restore(data, reader.string(), reader.value());
  }
  return data;
}
