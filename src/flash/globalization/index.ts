export { DateTimeFormatter } from "./DateTimeFormatter.ts";
export { DateTimeNameContext } from "./DateTimeNameContext.ts";
export { DateTimeNameStyle } from "./DateTimeNameStyle.ts";
export { DateTimeStyle } from "./DateTimeStyle.ts";
export { LocaleID } from "./LocaleID.ts";
