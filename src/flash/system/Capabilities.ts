import { nameClass } from "../../as3/declarations.ts";
import { currentRuntime } from "./runtime.ts";

/** The user agent's word for a system, Flash's code for it, and its name. */
const SYSTEMS: readonly (readonly [string, string, string])[] = [
  ["Windows", "WIN", "Windows"],
  ["Android", "AND", "Android"],
  ["iPhone", "IOS", "iPhone OS"],
  ["Mac", "MAC", "Mac OS"],
  ["", "LNX", "Linux"],
];

function system(): readonly [string, string, string] {
  return SYSTEMS.find(([word]) => globalThis.navigator?.userAgent.includes(word)) ?? SYSTEMS[SYSTEMS.length - 1];
}

/** What a movie can learn of its player, which passes for the last Flash Player, and of the device. */
export class Capabilities {
  static readonly avHardwareDisable: boolean = false;
  static readonly hasAccessibility: boolean = false;
  static readonly hasAudio: boolean = true;
  static readonly hasAudioEncoder: boolean = false;
  static readonly hasEmbeddedVideo: boolean = false;
  static readonly hasIME: boolean = true;
  static readonly hasMP3: boolean = true;
  static readonly hasPrinting: boolean = false;
  static readonly hasScreenBroadcast: boolean = false;
  static readonly hasScreenPlayback: boolean = false;
  static readonly hasStreamingAudio: boolean = true;
  static readonly hasStreamingVideo: boolean = true;
  static readonly hasTLS: boolean = true;
  static readonly hasVideoEncoder: boolean = false;
  static readonly isEmbeddedInAcrobat: boolean = false;
  static readonly localFileReadDisable: boolean = false;
  static readonly supports32BitProcesses: boolean = true;
  static readonly supports64BitProcesses: boolean = true;
  static readonly maxLevelIDC: string = "5.1";
  static readonly screenColor: string = "color";

  /** Such as "WIN 32,0,0,465". */
  static get version(): string {
    return `${system()[1]} 32,0,0,465`;
  }

  static get os(): string {
    return system()[2];
  }

  static get manufacturer(): string {
    return `Adobe ${system()[2]}`;
  }

  static get playerType(): string {
    return "PlugIn";
  }

  static get isDebugger(): boolean {
    return currentRuntime()?.isDebugger ?? false;
  }

  static get cpuArchitecture(): string {
    return /Android|iPhone|aarch64|arm/.test(globalThis.navigator?.userAgent) ? "ARM" : "x86";
  }

  /** A TouchscreenType. */
  static get touchscreenType(): string {
    return globalThis.navigator?.maxTouchPoints > 0 ? "finger" : "none";
  }

  /** Two letters, such as "en"; Chinese keeps its region. */
  static get language(): string {
    return navigator.language.startsWith("zh") ? navigator.language : navigator.language.slice(0, 2);
  }

  /** AIR's list of the user's languages, in order of preference. */
  static get languages(): string[] {
    return [...navigator.languages];
  }

  static get screenResolutionX(): number {
    return (currentRuntime()?.screenSize ?? screen).width;
  }

  static get screenResolutionY(): number {
    return (currentRuntime()?.screenSize ?? screen).height;
  }

  /** Always 72, as in the browser plug-in. */
  static get screenDPI(): number {
    return 72;
  }

  static get pixelAspectRatio(): number {
    return 1;
  }
}

nameClass(Capabilities, "flash.system::Capabilities");
