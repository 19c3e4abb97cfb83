/** Where an event is on its way through the display list. */
export const EventPhase = { CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 } as const;
export type EventPhase = (typeof EventPhase)[keyof typeof EventPhase];
