export { ApplicationDomain } from "./ApplicationDomain.ts";
export { Capabilities } from "./Capabilities.ts";
export { ImageDecodingPolicy } from "./ImageDecodingPolicy.ts";
export { LoaderContext } from "./LoaderContext.ts";
export { Security } from "./Security.ts";
export { SecurityDomain } from "./SecurityDomain.ts";
export { System } from "./System.ts";
