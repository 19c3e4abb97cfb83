import { nameClass } from "../../as3/declarations.ts";
import { errorsFrom, requireArgument } from "../../as3/errors.ts";
import { IllegalOperationError } from "../errors/index.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { currentRuntime, runAs } from "../system/runtime.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import type { FileFilter } from "./FileFilter.ts";
import { Download } from "./loading/Download.ts";
import type { URLRequest } from "./URLRequest.ts";

const fileError = /* @__PURE__ */ errorsFrom({
  2037: [IllegalOperationError, "Functions called in incorrect sequence, or earlier call was unsuccessful."],
  2176: [
    Error,
    "Certain actions, such as those that display a pop-up window, may only be invoked upon user interaction, for example by a mouse click or button press.",
  ],
});

function requireGesture(): void {
  if (!navigator.userActivation.isActive)
    throw fileError(2176, { hint: "Call it from a click's or a key's listener." });
}

/** A file that the user picks, or is given. Nothing is uploaded, or downloaded from an address. */
export class FileReference extends EventDispatcher {
  #file: File | null = null;
  #data: ByteArray | null = null;
  #download: Download<ByteArray> | null = null;

  get name(): string {
    return this.#chosen().name;
  }

  get size(): number {
    return this.#chosen().size;
  }

  /** The name's extension, with its dot; null if it has none. */
  get type(): string {
    return (/\.[^.]*$/.exec(this.name)?.[0] ?? null) as string;
  }

  /** Null until `load` has completed. */
  get data(): ByteArray {
    return this.#data as ByteArray;
  }

  /** Opens the browser's file picker, which ends in SELECT or CANCEL. */
  browse(typeFilter: FileFilter[] | null = null): boolean {
    requireGesture();
    const patterns = (typeFilter ?? []).flatMap(({ extension }) => extension.split(";"));
    const endings = patterns.map((pattern) => pattern.trim().replace(/^\*/, ""));
    const input = document.createElement("input");
    input.type = "file";
    input.accept = endings.includes(".*") ? "" : endings.join();
    const runtime = currentRuntime();
    const finish = (): void => {
      const file = input.files?.[0];
      if (file) this.#choose(file);
      runAs(runtime, () => this.dispatchEvent(new Event(file ? Event.SELECT : Event.CANCEL)));
    };
    for (const type of ["change", "cancel"]) input.addEventListener(type, finish, { signal: runtime?.signal });
    input.click();
    return true;
  }

  /** Reads the chosen file into `data`. It ends in COMPLETE or IO_ERROR. */
  load(): void {
    this.cancel();
    this.#download = new Download(this, this.$source(), {
      notFound: [2038, "File I/O Error."],
      decode: async (file) => ByteArray.from(await file.arrayBuffer()),
      finish: (bytes) => {
        this.#data = bytes;
      },
    });
  }

  /** Offers bytes or text as a download. A page is not told what the user does with it, so it always ends in COMPLETE. */
  save(data: unknown, defaultFileName: string | null = null): void {
    requireArgument(data, "data");
    requireGesture();
    const content = data instanceof ByteArray ? (data.$bytes() as BlobPart) : String(data);
    this.#choose(new File([content], defaultFileName ?? "file", { type: "application/octet-stream" }));
    const href = URL.createObjectURL(this.#chosen());
    Object.assign(document.createElement("a"), { href, download: this.name }).click();
    URL.revokeObjectURL(href);
    this.load();
  }

  cancel(): void {
    this.#download?.cancel();
  }

  /** @internal What `load` reads. */
  $source(): Blob | URLRequest {
    return this.#chosen();
  }

  #choose(file: File): void {
    this.cancel();
    this.#file = file;
    this.#data = null;
  }

  #chosen(): File {
    if (!this.#file) throw fileError(2037, { hint: "Call browse, and wait for SELECT." });
    return this.#file;
  }
}

nameClass(FileReference, "flash.net::FileReference");
