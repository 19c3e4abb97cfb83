import type { DisplayObject } from "../DisplayObject.ts";

let awaited: { rootClass: unknown; attach(root: DisplayObject): void } | null = null;

/** Constructs a document class, calling `attach` before any of its own code runs: Flash's root is born on the stage. */
export function constructRoot<Root>(rootClass: new () => Root, attach: (root: DisplayObject) => void): Root {
  awaited = { rootClass, attach };
  try {
    return new rootClass();
  } finally {
    awaited = null;
  }
}

/** Called as each display object is made. */
export function claimRoot(object: DisplayObject, objectClass: unknown): void {
  if (!awaited || awaited.rootClass !== objectClass) return;
  const { attach } = awaited;
  awaited = null;
  attach(object);
}
