export { Sound } from "./Sound.ts";
export { SoundChannel } from "./SoundChannel.ts";
export { SoundMixer } from "./SoundMixer.ts";
export { SoundTransform } from "./SoundTransform.ts";
