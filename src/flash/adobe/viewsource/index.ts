export { ViewSource } from "./ViewSource.ts";
