import { readMp3 } from "./mp3.ts";
import { SAMPLE_RATE } from "./samples.ts";

/** A recorded sound. */
export interface Clip {
  /** Milliseconds. */
  readonly length: number;
  /** Of its file. */
  readonly byteLength: number;
  /** Null while the browser decodes it. */
  buffer: AudioBuffer | null;
}

export function clipOf(buffer: AudioBuffer, byteLength: number): Clip {
  return { length: buffer.duration * 1000, byteLength, buffer };
}

/** An offline context decodes without the click that a real one waits for. */
export function decodeAudio(bytes: Uint8Array<ArrayBuffer>): Promise<AudioBuffer> {
  return new OfflineAudioContext(2, 1, SAMPLE_RATE).decodeAudioData(bytes.buffer);
}

/** Decodes an MP3, or any other file that the browser can. */
export async function decodeSound(file: Uint8Array): Promise<Clip> {
  const isMp3 = file[0] === 0xff || file[0] === "I".charCodeAt(0);
  return clipOf(await decodeAudio((isMp3 && readMp3(file)?.audio) || file.slice()), file.length);
}
