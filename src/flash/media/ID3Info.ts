import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";

/** What an MP3's tags say; null where they are silent. Text frames are also there by their codes, such as `TIT2`. */
export class ID3Info {
  [frame: string]: Untyped;
  album: string = null as never;
  artist: string = null as never;
  comment: string = null as never;
  genre: string = null as never;
  songName: string = null as never;
  track: string = null as never;
  year: string = null as never;
}

nameClass(ID3Info, "flash.media::ID3Info");
