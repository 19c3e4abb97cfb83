import { nameClass } from "../../as3/declarations.ts";

/** Has no effect on a load: CORS decides what a page may read, and a sound starts when all of it has arrived. */
export class SoundLoaderContext {
  bufferTime: number;
  checkPolicyFile: boolean;

  constructor(bufferTime: number = 1000, checkPolicyFile: boolean = false) {
    this.bufferTime = bufferTime;
    this.checkPolicyFile = checkPolicyFile;
  }
}

nameClass(SoundLoaderContext, "flash.media::SoundLoaderContext");
