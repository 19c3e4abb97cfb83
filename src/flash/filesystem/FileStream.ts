import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { Event } from "../events/Event.ts";
import { Download } from "../net/loading/Download.ts";
import { InputStream } from "../net/loading/InputStream.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import type { IDataOutput } from "../utils/IDataOutput.ts";
import type { File } from "./File.ts";
import { FileMode } from "./FileMode.ts";
import { fileSystemError } from "./files/errors.ts";
import { reportLater } from "./files/later.ts";
import { type Save, Store } from "./files/Store.ts";
import { makeFile, readFile } from "./files/tree.ts";

/** Reads and writes a file, which it holds whole. What is written is saved even if the stream is never closed. */
export class FileStream extends InputStream implements IDataOutput {
  /** Has no effect. */
  readAhead: number = Infinity;
  /** Null while it is closed. */
  #mode: string | null = null;
  #isAsync: boolean = false;
  #download: Download<void> | null = null;
  #target: { store: Store; path: string; save?: Save } | null = null;

  get position(): number {
    return this.$buffer.position;
  }
  set position(value: number) {
    this.$buffer.position = value;
  }

  /** Holds up the page until the whole file is there. */
  open(file: File, fileMode: string): void {
    this.#prepare(file, fileMode);
    const target = fileMode === FileMode.READ ? null : { store: Store.of(), path: makeFile(file.$path) };
    if (fileMode !== FileMode.WRITE) this.$append(readFile(file.$path));
    this.#target = target;
    this.#mode = fileMode;
    // Opening empties the file, but only along with what is written, so that a save with no room loses nothing.
    if (fileMode === FileMode.WRITE) this.#toWrite();
  }

  /** To read or update, it ends in COMPLETE. Any mode may end in IO_ERROR. */
  openAsync(file: File, fileMode: string): void {
    this.#prepare(file, fileMode);
    if (fileMode === FileMode.READ) {
      this.#download = new Download(this, file.$source(), {
        notFound: [3003, "File or directory does not exist."],
        receive: (bytes) => this.$append(bytes),
      });
      this.#mode = fileMode;
    } else {
      reportLater(this, fileMode === FileMode.UPDATE ? Event.COMPLETE : null, () => this.open(file, fileMode));
    }
    this.#isAsync = true;
  }

  /** Throws #2038 if there is no room for the file. After `openAsync`, it ends in CLOSE or IO_ERROR instead. */
  close(): void {
    const [target, isAsync] = [this.#target, this.#isAsync];
    const save = (): void => target?.save && target.store.finish(target.save);
    this.#download?.cancel();
    this.#download = this.#mode = this.#target = null;
    this.#isAsync = false;
    try {
      if (isAsync) reportLater(this, Event.CLOSE, save);
      else save();
    } finally {
      this.$buffer.clear();
    }
  }

  /** Cuts the file off at `position`. */
  truncate(): void {
    this.#toWrite().length = this.position;
  }

  writeBoolean(value: boolean): void {
    this.#toWrite().writeBoolean(value);
  }

  writeByte(value: int): void {
    this.#toWrite().writeByte(value);
  }

  writeShort(value: int): void {
    this.#toWrite().writeShort(value);
  }

  writeInt(value: int): void {
    this.#toWrite().writeInt(value);
  }

  writeUnsignedInt(value: uint): void {
    this.#toWrite().writeUnsignedInt(value);
  }

  writeFloat(value: number): void {
    this.#toWrite().writeFloat(value);
  }

  writeDouble(value: number): void {
    this.#toWrite().writeDouble(value);
  }

  writeUTF(value: string): void {
    this.#toWrite().writeUTF(value);
  }

  writeUTFBytes(value: string): void {
    this.#toWrite().writeUTFBytes(value);
  }

  writeMultiByte(value: string, charSet: string): void {
    this.#toWrite().writeMultiByte(value, charSet);
  }

  writeBytes(bytes: ByteArray, offset: uint = 0, length: uint = 0): void {
    this.#toWrite().writeBytes(bytes, offset, length);
  }

  writeObject(value: Untyped): void {
    this.#toWrite().writeObject(value);
  }

  /** @internal */
  $opened(): ByteArray {
    if (this.#mode) return this.$buffer;
    throw fileSystemError(2029, { hint: "Call open first." });
  }

  #prepare(file: File, fileMode: string): void {
    requireArgument(file, "file");
    if (!Object.values<string>(FileMode).includes(fileMode)) throw flashError(2008, { args: ["fileMode"] });
    this.#isAsync = false;
    this.close();
  }

  #toWrite(): ByteArray {
    const buffer = this.$opened();
    if (!this.#target) throw fileSystemError(3001, { hint: "The file was opened to read." });
    if (this.#mode === FileMode.APPEND) buffer.position = buffer.length;
    this.#target.save = this.#target.store.writeSoon(this.#target.path, () => buffer.$bytes());
    return buffer;
  }
}

nameClass(FileStream, "flash.filesystem::FileStream", {
  description: { implements: ["flash.utils::IDataInput", "flash.utils::IDataOutput"] },
});
