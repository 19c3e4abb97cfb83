import type { Server } from "node:http";
import { tmpdir } from "node:os";
import { preview } from "vite";
import { InputError } from "../../porter/project/index.ts";
import type { DemoOptions } from "../demo.ts";
import { LiveDemo } from "./live-demo.ts";
import { respond } from "./respond.ts";
import { announceVersions } from "./versions.ts";

export interface RunOptions extends DemoOptions {
  port?: number;
  open?: boolean;
}

const DEFAULT_PORT = 5173;

/** Vite reads no settings from the demo's folder or the working folder: a stranger's config file is code. */
export const ISOLATED = {
  configFile: false,
  envDir: false,
  publicDir: false,
  root: tmpdir(),
  css: { postcss: {} },
} as const;

/**
 * Serves the movie from memory. Vite's preview server brings the check of the Host header, the search
 * for a free port and the opening of a browser; every request is answered here, so it serves no file of its own.
 */
export async function run(what: string, options: RunOptions): Promise<void> {
  const demo = new LiveDemo(what, options);
  const server = await preview({
    ...ISOLATED,
    logLevel: "warn",
    preview: {
      host: "127.0.0.1",
      port: options.port ?? DEFAULT_PORT,
      strictPort: options.port !== undefined,
      open: options.open ?? process.stdout.isTTY === true,
      cors: false,
    },
    plugins: [
      {
        name: "molehill:run",
        configurePreviewServer({ middlewares }) {
          middlewares.use((request, response, next) => respond(demo, request, response).catch(next));
        },
      },
    ],
  }).catch(async (error: Error) => {
    await demo.outcome;
    demo.close();
    throw new InputError(`${error.message}. Name another with --port`);
  });
  announceVersions(demo, server.httpServer as Server);
  console.log(`Playing at ${server.resolvedUrls?.local[0]} (Ctrl-C stops)`);
}
