export { FlashConnect } from "./FlashConnect.ts";
