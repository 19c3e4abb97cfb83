import { Event } from "../../events/Event.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";

interface Channel {
  /** Flash too sends one Event object to everyone. */
  readonly event: Event;
  readonly members: Set<EventDispatcher>;
  /** The members as a list that a broadcast under way can keep; null once they have changed. */
  audience: readonly EventDispatcher[] | null;
}

/** The events that reach every display object that listens, on the display list or not. */
export const BROADCAST_TYPES: readonly string[] = [
  "enterFrame",
  "frameConstructed",
  "exitFrame",
  "render",
  "activate",
  "deactivate",
];

/** Who listens for each of one movie's broadcast events. */
export class Broadcasts {
  readonly #channels: Map<string, Channel> = new Map(
    BROADCAST_TYPES.map((type) => [type, { event: new Event(type), members: new Set(), audience: null }]),
  );

  /** Does nothing for a type that is not broadcast. */
  setMember(type: string, dispatcher: EventDispatcher, listens: boolean): void {
    const channel = this.#channels.get(type);
    if (!channel || channel.members.has(dispatcher) === listens) return;
    if (listens) channel.members.add(dispatcher);
    else channel.members.delete(dispatcher);
    channel.audience = null;
  }

  send(type: string): void {
    const channel = this.#channels.get(type);
    if (!channel) return;
    channel.audience ??= [...channel.members];
    const { audience, event } = channel;
    for (let i = 0; i < audience.length; i++) audience[i].$broadcast(event);
  }

  /** Forgets everyone, so that a disposed movie which is still referred to holds no objects. */
  clear(): void {
    this.#channels.clear();
  }
}
