export { ErrorEvent } from "./ErrorEvent.ts";
export { Event } from "./Event.ts";
export { EventDispatcher } from "./EventDispatcher.ts";
export { EventPhase } from "./EventPhase.ts";
export type { IEventDispatcher, Listener } from "./IEventDispatcher.ts";
export { TextEvent } from "./TextEvent.ts";
export { VideoTextureEvent } from "./VideoTextureEvent.ts";
