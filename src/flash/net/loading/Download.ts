import type { int } from "../../../as3/types.ts";
import { Event } from "../../events/Event.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";
import { HTTPStatusEvent } from "../../events/HTTPStatusEvent.ts";
import { IOErrorEvent } from "../../events/IOErrorEvent.ts";
import { ProgressEvent } from "../../events/ProgressEvent.ts";
import { currentRuntime, runAs } from "../../system/runtime.ts";
import { ByteArray } from "../../utils/ByteArray.ts";
import type { URLRequest } from "../URLRequest.ts";
import { addressOf, shortened } from "./address.ts";
import { fetchFor } from "./gone-hosts.ts";

/** An error's number and Flash's text for it. */
export type Failure = readonly [errorID: int, text: string];

export interface DownloadPlan<Result> {
  /** For a file that does not arrive. */
  readonly notFound: Failure;
  /** For one that `decode` rejects, if that is another failure. */
  readonly unreadable?: Failure;
  /** Takes each piece of a file from the network, which is then not kept for `decode`. */
  receive?(bytes: Uint8Array): void;
  decode?(file: Blob): Promise<Result>;
  progress?(bytesLoaded: number, bytesTotal: number): void;
  /** Runs just before COMPLETE. */
  finish?(result: Result): void;
  /** Runs just before IO_ERROR. */
  fail?(): void;
}

function fetchOptions({ method, data, contentType, requestHeaders }: URLRequest): RequestInit {
  const headers = requestHeaders.map(({ name, value }): [string, string] => [name, value]);
  if (method.toUpperCase() === "GET" || data == null) return { method, headers };
  const body = data instanceof ByteArray ? new Blob([data.toUint8Array() as BlobPart]) : String(data);
  return { method, headers: [["Content-Type", contentType], ...headers], body };
}

/** One load, with the events that all of Flash's loaders send for it. None follow once it or its movie is ended. */
export class Download<Result> {
  readonly #events: EventDispatcher;
  readonly #plan: DownloadPlan<Result>;
  readonly #aborter: AbortController = new AbortController();

  constructor(events: EventDispatcher, source: URLRequest | Blob, plan: DownloadPlan<Result>) {
    const url = source instanceof Blob ? "" : addressOf(source);
    this.#events = events;
    this.#plan = plan;
    events.$runtime ??= currentRuntime();
    if (events.$runtime?.signal.aborted) this.cancel();
    events.$runtime?.signal.addEventListener("abort", () => this.cancel(), { signal: this.#aborter.signal });
    void this.#run(source, url).finally(() => this.cancel());
  }

  cancel(): void {
    this.#aborter.abort();
  }

  async #run(source: URLRequest | Blob, url: string): Promise<void> {
    let failure = this.#plan.notFound;
    try {
      const { file, size } = await (source instanceof Blob
        ? { file: source, size: source.size }
        : this.#fetch(url, fetchOptions(source)));
      failure = this.#plan.unreadable ?? failure;
      this.#progress(size, size);
      const result = await this.#plan.decode?.(file);
      this.#deliver(() => this.#plan.finish?.(result as Result));
      this.#send(new Event(Event.COMPLETE));
    } catch {
      const [id, text] = failure;
      const message = `Error #${id}: ${text}${url && ` URL: ${shortened(url)}`}`;
      this.#deliver(() => this.#plan.fail?.());
      this.#send(new IOErrorEvent(IOErrorEvent.IO_ERROR, false, false, message, id));
    }
  }

  async #fetch(url: string, options: RequestInit): Promise<{ file: Blob; size: number }> {
    const response = await fetchFor(this.#events.$runtime, url, { ...options, signal: this.#aborter.signal });
    if (response.ok) this.#send(new Event(Event.OPEN));
    this.#send(new HTTPStatusEvent(HTTPStatusEvent.HTTP_STATUS, false, false, response.status));
    if (!response.ok) throw new Error(response.statusText);

    // The length of a compressed answer is not the file's.
    const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let loaded = 0;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      const chunk = read.value;
      if (this.#plan.receive) this.#deliver(() => this.#plan.receive?.(chunk));
      else chunks.push(chunk);
      loaded += chunk.length;
      if (loaded !== total) this.#progress(loaded, total);
    }
    return { file: new Blob(chunks), size: loaded };
  }

  #progress(loaded: number, total: number): void {
    this.#deliver(() => this.#plan.progress?.(loaded, total));
    this.#send(new ProgressEvent(ProgressEvent.PROGRESS, false, false, loaded, total));
  }

  #send(event: Event): void {
    this.#deliver(() => this.#events.dispatchEvent(event));
  }

  #deliver(task: () => void): void {
    if (!this.#aborter.signal.aborted) runAs(this.#events.$runtime, task);
  }
}
