export { embedBytes, embedFont, embedImage, embedSound } from "./embed.ts";
export { type EmbeddedArt, embedArt, timelineChild } from "./embed-art.ts";
export { embedMovie, embedSwf } from "./embed-movie.ts";
export { embedXml } from "./embed-xml.ts";
export type { Movie } from "./Movie.ts";
export { mount } from "./mount.ts";
export type { MountOptions, MovieSettings, RootClass } from "./options.ts";
export { mountPage } from "./page.ts";
export { embedsLoaded } from "./preload.ts";
