export { navigateToURL } from "./navigateToURL.ts";
export { URLLoader } from "./URLLoader.ts";
export { URLLoaderDataFormat } from "./URLLoaderDataFormat.ts";
export { URLRequest } from "./URLRequest.ts";
export { URLRequestHeader } from "./URLRequestHeader.ts";
export { URLRequestMethod } from "./URLRequestMethod.ts";
export { URLVariables } from "./URLVariables.ts";
