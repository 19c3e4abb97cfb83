import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import { resolveToSource } from "../../scripts/source-condition.ts";

/** Without cross-origin isolation, Chromium rounds `performance.now` to 100 µs instead of 5. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

export interface Bundle {
  readonly url: string;
  /** The code that the page loads before it starts. */
  readonly code: string;
}

interface BundleOptions {
  /** Off unless the size matters, so that profiles have names. */
  readonly minify?: boolean;
  readonly plugins?: Plugin[];
}

/** Production bundles, made when first asked for, and served from memory on loopback. */
export class Site {
  readonly #files: Map<string, string> = new Map();
  readonly #bundles: Map<string, Promise<Bundle>> = new Map();
  readonly #server: Server = createServer(({ url = "" }, response) => {
    const body = this.#files.get(url);
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(body ? 200 : 404, { ...ISOLATION, "Content-Type": `${type}; charset=utf-8` }).end(body);
  }).listen(0, "127.0.0.1");
  readonly #listening: Promise<unknown> = once(this.#server, "listening");

  bundle(entry: URL, options: BundleOptions = {}): Promise<Bundle> {
    const bundle = this.#bundles.get(entry.href) ?? this.#build(entry, `/${this.#bundles.size}/`, options);
    this.#bundles.set(entry.href, bundle);
    return bundle;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #build(entry: URL, base: string, { minify = false, plugins }: BundleOptions): Promise<Bundle> {
    const { output } = (await build({
      ...resolveToSource,
      base,
      plugins,
      configFile: false,
      logLevel: "error",
      // OpenFL reads Node's `global`.
      define: { global: "globalThis" },
      build: {
        write: false,
        minify,
        modulePreload: false,
        assetsInlineLimit: () => true,
        rolldownOptions: { input: fileURLToPath(entry) },
      },
    })) as Rolldown.RolldownOutput;
    const [main] = output;
    for (const file of output) if (file.type === "chunk") this.#files.set(base + file.fileName, file.code);
    this.#files.set(base, `<!doctype html><body><script type="module" src="${main.fileName}"></script>`);
    await this.#listening;
    return {
      url: `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${base}`,
      code: [main.fileName, ...main.imports].map((name) => this.#files.get(base + name)).join("\n"),
    };
  }
}
