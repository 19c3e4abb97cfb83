export { ExternalInterface } from "./ExternalInterface.ts";
