import type { DisplayObject } from "../DisplayObject.ts";

let awaited: { rootClass: unknown; attach(root: DisplayObject): void } | null = null;

/** Calls `attach` before any of the class's own code runs: a movie's root, or a timeline's child, is born in place. */
export function constructRoot<Root>(rootClass: new () => Root, attach: (root: DisplayObject) => void): Root {
  const outer = awaited;
  awaited = { rootClass, attach };
  try {
    return new rootClass();
  } finally {
    awaited = outer;
  }
}

/** Called as each display object is made. */
export function claimRoot(object: DisplayObject, objectClass: unknown): void {
  if (!awaited || awaited.rootClass !== objectClass) return;
  const { attach } = awaited;
  awaited = null;
  attach(object);
}
