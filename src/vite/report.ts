import type { Rolldown } from "vite";
import { InputError } from "../porter/project/types.ts";

/** Runs a step of loading `file`. A fault in the user's files fails the build with its message and no stack of ours. */
export async function reportingInputErrors<T>(
  context: Rolldown.PluginContext,
  file: string,
  step: () => T | Promise<T>,
): Promise<T> {
  context.addWatchFile(file);
  try {
    return await step();
  } catch (error) {
    throw error instanceof InputError ? Object.assign(error, { id: file, stack: "" }) : error;
  }
}
