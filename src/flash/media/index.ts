export { Camera } from "./Camera.ts";
export { ID3Info } from "./ID3Info.ts";
export { Sound } from "./Sound.ts";
export { SoundChannel } from "./SoundChannel.ts";
export { SoundLoaderContext } from "./SoundLoaderContext.ts";
export { SoundMixer } from "./SoundMixer.ts";
export { SoundTransform } from "./SoundTransform.ts";
export { Video } from "./Video.ts";
