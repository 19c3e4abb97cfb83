import type { Director } from "../timeline/Director.ts";

/** How the player reaches timelines without importing them, so that a program with none does not carry their code. */
export const frameSteps: { director?: Director } = {};
