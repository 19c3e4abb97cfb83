// biome-ignore lint/style/noRestrictedImports: a helper for the page, and no part of what the site shows of Molehill.
export { element } from "../src/element.ts";

export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}
