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
    return false;
  }

  static get hasAudio(): boolean {
    return true;
  }

  /** Two letters, such as "en"; Chinese keeps its region. */
  static get language(): string {
    return navigator.language.startsWith("zh") ? navigator.language : navigator.language.slice(0, 2);
  }

  static get screenResolutionX(): number {
    return screen.width;
  }

  static get screenResolutionY(): number {
    return screen.height;
  }

  /** Always 72, as in the browser plug-in. */
  static get screenDPI(): number {
    return 72;
  }

  static get pixelAspectRatio(): number {
    return 1;
  }
}
