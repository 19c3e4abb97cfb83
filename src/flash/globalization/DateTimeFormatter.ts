import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { vectorOf } from "../../as3/vector-mark.ts";
import { acceptedValue } from "../display/errors.ts";
import { DateTimeNameContext } from "./DateTimeNameContext.ts";
import { DateTimeStyle } from "./DateTimeStyle.ts";
import { localeNamed } from "./dates/locale.ts";
import { Patterns } from "./dates/Patterns.ts";

const STYLES = ["long", "medium", "short", "none"] as const;

/** Writes dates as a language does, from the browser's own tables. A pattern cannot name a week or a time zone. */
export class DateTimeFormatter {
  readonly requestedLocaleIDName: string;
  readonly actualLocaleIDName: string;
  readonly #patterns: Patterns;
  #styles: readonly [date: string, time: string] = ["none", "none"];
  #pattern: string = "";

  constructor(requestedLocaleIDName: string, dateStyle: string = "long", timeStyle: string = "long") {
    requireArgument(requestedLocaleIDName, "requestedLocaleIDName");
    this.requestedLocaleIDName = requestedLocaleIDName;
    this.actualLocaleIDName = new Intl.DateTimeFormat(localeNamed(requestedLocaleIDName)).resolvedOptions().locale;
    this.#patterns = new Patterns(this.actualLocaleIDName);
    this.setDateTimeStyles(dateStyle, timeStyle);
  }

  getDateStyle(): string {
    return this.#styles[0];
  }

  getTimeStyle(): string {
    return this.#styles[1];
  }

  setDateTimeStyles(dateStyle: string, timeStyle: string): void {
    const styles = [
      acceptedValue(STYLES, dateStyle, "dateStyle"),
      acceptedValue(STYLES, timeStyle, "timeStyle"),
    ] as const;
    const [date, time] = styles.map((style) => (style === "none" ? undefined : style));
    this.#styles = styles;
    this.#pattern = date || time ? this.#patterns.forStyles({ dateStyle: date, timeStyle: time }) : "";
  }

  /** Such as "M/d/yy, h:mm a". */
  getDateTimePattern(): string {
    return this.#pattern;
  }

  setDateTimePattern(pattern: string): void {
    requireArgument(pattern, "pattern");
    this.#styles = [DateTimeStyle.CUSTOM, DateTimeStyle.CUSTOM];
    this.#pattern = pattern;
  }

  format(dateTime: Date): string {
    requireArgument(dateTime, "dateTime");
    return this.formatUTC(new Date(dateTime.getTime() - dateTime.getTimezoneOffset() * 60_000));
  }

  formatUTC(dateTime: Date): string {
    requireArgument(dateTime, "dateTime");
    return Number.isNaN(dateTime.getTime()) ? "" : this.#patterns.write(dateTime, this.#pattern);
  }

  getMonthNames(nameStyle: string = "full", context: string = "standalone"): string[] {
    const dates = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month));
    return this.#names(dates, "month", nameStyle, context);
  }

  /** From Sunday. */
  getWeekdayNames(nameStyle: string = "full", context: string = "standalone"): string[] {
    const dates = Array.from({ length: 7 }, (_, day) => Date.UTC(2001, 0, 7 + day));
    return this.#names(dates, "weekday", nameStyle, context);
  }

  #names(dates: number[], type: "month" | "weekday", nameStyle: string, context: string): string[] {
    // One letter does not tell the months apart, and programs show these in date pickers.
    const width =
      nameStyle === "full" ? "long" : type === "weekday" && nameStyle === "shortAbbreviation" ? "narrow" : "short";
    const standsAlone = acceptedValue(DateTimeNameContext, context, "context") === DateTimeNameContext.STANDALONE;
    const names = dates.map((date) => this.#patterns.name(new Date(date), type, width, standsAlone));
    return vectorOf(String, names);
  }
}

nameClass(DateTimeFormatter, "flash.globalization::DateTimeFormatter");
