// All of a movie's files form one tree, and a path in it has no slash at either end. The root is the application's
// folder. That never has hidden names, so those are free for the folders that can be written.

export const STORAGE = ".storage";
export const USER = ".user";
export const DOCUMENTS = `${USER}/Documents`;
export const DESKTOP = `${USER}/Desktop`;
export const TEMPORARY = ".temporary";
export const CACHE = `${TEMPORARY}/Cache`;

/** They are always there. */
export const STANDARD_FOLDERS: readonly string[] = [STORAGE, USER, DOCUMENTS, DESKTOP, TEMPORARY, CACHE];

/** Whether `path` is `folder` or lies in it, in any letter case. */
export function isWithin(folder: string, path: string): boolean {
  return folder === "" || `${path}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase());
}

export function isWritable(path: string): boolean {
  return STANDARD_FOLDERS.some((folder) => isWithin(folder, path));
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** As in AIR, `..` stops at the root. */
export function normalize(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[\\/]/)) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** Undefined for a URL that is not a file's. */
export function pathOfUrl(url: string): string | undefined {
  const [, scheme, rest] = /^(app|app-storage|file):(\/.*)/s.exec(url) ?? [];
  if (!scheme) return undefined;
  return normalize((scheme === "app-storage" ? STORAGE : "") + rest.replace(/(%[\da-f]{2})+/gi, decodeURIComponent));
}

export function urlOfPath(path: string): string {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  if (isWithin(STORAGE, path)) return `app-storage:/${encoded.slice(STORAGE.length + 1)}`;
  return isWritable(path) ? `file:///${encoded}` : `app:/${encoded}`;
}
