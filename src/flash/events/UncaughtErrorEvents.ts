import { nameClass } from "../../as3/declarations.ts";
import { EventDispatcher } from "./EventDispatcher.ts";

/** Sends an UncaughtErrorEvent for each error that a movie's code did not catch. */
export class UncaughtErrorEvents extends EventDispatcher {}

nameClass(UncaughtErrorEvents, "flash.events::UncaughtErrorEvents");
