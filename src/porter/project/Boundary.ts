import { existsSync, realpathSync } from "node:fs";
import { contains, displayPath, relativeUrl } from "./paths.ts";

/** Hidden files and folders, and keys. */
export const PRIVATE_NAME = /^\.|^id_(rsa|dsa|ecdsa|ed25519)$|\.(p12|pfx|pem|key|jks|keystore|mobileprovision)$/i;

/** The folders that a stranger's project may take files from. */
export class Boundary {
  /** Absolute, with symbolic links resolved. */
  readonly folders: readonly string[];

  constructor(folders: readonly string[]) {
    this.folders = [...new Set(folders)];
  }

  /** The folder that holds `path`, going by the names alone. */
  folderOf(path: string): string | undefined {
    return this.folders.find((folder) => contains(folder, path));
  }

  /** Whether every way to `realPath` from the folders passes a name that `pattern` matches. */
  isBehind(pattern: RegExp, realPath: string): boolean {
    return this.folders
      .filter((folder) => contains(folder, realPath))
      .every((folder) =>
        relativeUrl(folder, realPath)
          .split("/")
          .some((name) => pattern.test(name)),
      );
  }

  /** Why an existing file may not be read, as the end of a sentence about it. */
  refusal(path: string, real: string = realpathSync(path)): string | undefined {
    if (!this.folderOf(real)) {
      return (
        `leads to ${real}, outside the demo's project folder (${this.folders.map(displayPath).join(", ")}). ` +
        "If you trust the demo with that file, name a folder that holds it with --root"
      );
    }
    if (real === path || !this.isBehind(PRIVATE_NAME, real)) return undefined;
    return `leads to ${displayPath(real)}, which is hidden or a key. A symbolic link may not do that`;
  }

  /** The real path of what exists and may be read. */
  admit(path: string): string | undefined {
    const real = existsSync(path) ? realpathSync(path) : undefined;
    return real && !this.refusal(path, real) ? real : undefined;
  }
}
