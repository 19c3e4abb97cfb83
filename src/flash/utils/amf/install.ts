// `molehill/amf`: importing it makes `readObject` and `writeObject` work.
import { installObjectCodec } from "../bytes/object-codec.ts";
import { AMF } from "./codec.ts";

installObjectCodec(AMF);
