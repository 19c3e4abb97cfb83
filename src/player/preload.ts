import { shortened } from "../flash/net/loading/address.ts";

type Bytes = Uint8Array<ArrayBuffer>;

interface NodeGlobals {
  process?: { getBuiltinModule(name: "node:fs"): { readFileSync(file: URL): Bytes } };
}

const loading = new Set<Promise<unknown>>();

/** Starts to load an embedded file, and gives a function that returns what `decode` made of it. */
export function preload<Result>(
  url: string | URL,
  kind: string,
  decode: (bytes: Bytes) => Result | Promise<Result>,
): () => Result {
  return awaitBeforeMount(`Cannot embed ${shortened(String(url))} as ${kind}`, () => {
    // With no await on the way, bytes in Node are ready at once.
    const bytes = readFromDisk(url);
    return bytes ? decode(bytes) : download(url).then(decode);
  });
}

/**
 * Calls `start`, and gives a function that returns its result or throws why it failed. No module waits for it: before
 * Safari 27, one with top-level await can be imported half run (WebKit bug 242740).
 */
export function awaitBeforeMount<Result>(failure: string, start: () => Result | Promise<Result>): () => Result {
  const refuse = (reason: unknown, options?: ErrorOptions): never => {
    throw new Error(`${failure}: ${reason}`, options);
  };
  let get = (): Result => refuse("it has not loaded yet. Use it after mount, or await embedsLoaded() first.");
  const load = async (): Promise<void> => {
    try {
      const started = start();
      const result = started instanceof Promise ? await started : started;
      get = () => result;
    } catch (cause) {
      get = () => refuse(cause instanceof Error ? cause.message : cause, { cause });
    }
  };
  const task = load().then(() => loading.delete(task)) as Promise<unknown>;
  loading.add(task);
  return () => get();
}

export function areEmbedsLoading(): boolean {
  return loading.size > 0;
}

/** Resolves when every embedded file so far has loaded or failed. `mount` waits for this itself. */
export async function embedsLoaded(): Promise<void> {
  while (areEmbedsLoading()) await Promise.all(loading);
}

/** Node cannot fetch a file. */
function readFromDisk(url: string | URL): Bytes | undefined {
  if (!String(url).startsWith("file:")) return undefined;
  return (globalThis as NodeGlobals).process?.getBuiltinModule("node:fs").readFileSync(new URL(url));
}

async function download(url: string | URL): Promise<Bytes> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
