const DATE_PARTS = ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds", "Day"];

/** The name that follows `get` and `set` for each of Date's properties. */
export const DATE_PROPERTIES: ReadonlyMap<string, string> = /* @__PURE__ */ (() =>
  new Map(
    [
      ...DATE_PARTS.flatMap((part) => [
        [part, part],
        [`${part}UTC`, `UTC${part}`],
      ]),
      ["Time", "Time"],
      ["TimezoneOffset", "TimezoneOffset"],
    ].map(([property, method]) => [property[0].toLowerCase() + property.slice(1), method]),
  ))();

/** Flash's text for a date, by the name of the method that gives it. */
const FORMS = {
  toString: "{day} {time} {zone} {year}",
  toDateString: "{day} {year}",
  toTimeString: "{time} {zone}",
  toUTCString: "{day} {time} {year} UTC",
  toLocaleString: "{day} {year} {clock}",
  toLocaleDateString: "{day} {year}",
  toLocaleTimeString: "{clock}",
};

export const DATE_FORMS = /* @__PURE__ */ Object.keys(FORMS) as (keyof typeof FORMS)[];

const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat";
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";

function twoDigits(...numbers: number[]): string[] {
  return numbers.map((number) => String(Math.trunc(number)).padStart(2, "0"));
}

/** `date.toString()`, such as `Mon May 6 09:05:00 GMT+0200 2013`, or another method's text. None knows a locale. */
export function dateText(date: Date, method: keyof typeof FORMS = "toString"): string {
  if (Number.isNaN(date.getTime())) return "Invalid Date";
  const minutesEast = method === "toUTCString" ? 0 : -date.getTimezoneOffset();
  const shown = new Date(date.getTime() + minutesEast * 60_000);
  const [hours, ...rest] = [shown.getUTCHours(), shown.getUTCMinutes(), shown.getUTCSeconds()];
  const parts: Record<string, string | number> = {
    day: `${WEEKDAYS.split(" ")[shown.getUTCDay()]} ${MONTHS.split(" ")[shown.getUTCMonth()]} ${shown.getUTCDate()}`,
    year: shown.getUTCFullYear(),
    time: twoDigits(hours, ...rest).join(":"),
    clock: `${twoDigits(hours % 12 || 12, ...rest).join(":")} ${hours < 12 ? "AM" : "PM"}`,
    zone: `GMT${minutesEast < 0 ? "-" : "+"}${twoDigits(Math.abs(minutesEast) / 60, Math.abs(minutesEast) % 60).join("")}`,
  };
  return FORMS[method].replace(/\{(\w+)\}/g, (_, part) => String(parts[part]));
}

type Field = "year" | "month" | "day" | "hours" | "minutes" | "seconds" | "minutesEast";

/** What a number may stand for, given the characters on each side of it. It fills the first that is still empty. */
function fieldsFor(value: number, before: string, after: string, found: Partial<Record<Field, number>>): Field[] {
  if (before === "+" || before === "-") return ["minutesEast"];
  if (value >= 70 || (before === "/" && "month" in found && "day" in found)) return ["year"];
  if (after === "/") return ["month", "day"];
  if (after === ":") return ["hours", "minutes"];
  return "hours" in found ? ["minutes", "seconds", "day"] : ["day"];
}

/**
 * `Date.parse`: a day, a month and a year, and perhaps a time and a zone, in any order. As in Flash, anything else
 * gives NaN, ISO 8601 included.
 */
export function parseDate(text: unknown): number {
  const found: Partial<Record<Field, number>> = {};
  let isUTC = false;
  for (const [token, before, digits, after] of `${text}`.matchAll(/([-+/]?)(\d+)(?=(.?))|[a-z]+|[^\s,/:+-]/gi)) {
    const month = MONTHS.split(" ").indexOf(token);
    if (digits) {
      const value = Number(digits);
      const field = fieldsFor(value, before, after, found).find((each) => !(each in found));
      if (!field) return Number.NaN;
      const offset =
        (value < 24 ? value * 60 : Math.floor(value / 100) * 60 + (value % 100)) * (before === "-" ? -1 : 1);
      found[field] = field === "minutesEast" ? offset : value;
    } else if (month >= 0) found.month = month + 1;
    else if (/^[AP]M$/.test(token) && found.hours !== undefined && found.hours <= 12) {
      found.hours = (found.hours % 12) + (token === "PM" ? 12 : 0);
    } else if (token === "UTC") isUTC = true;
    else if (token !== "GMT" && !WEEKDAYS.split(" ").includes(token)) return Number.NaN;
  }
  const { year = Number.NaN, month = Number.NaN, day = Number.NaN, hours = 0, minutes = 0, seconds = 0 } = found;
  const parts = [year, month - 1, day, hours, minutes, seconds] as const;
  const minutesEast = found.minutesEast ?? (isUTC ? 0 : null);
  return minutesEast === null ? new Date(...parts).getTime() : Date.UTC(...parts) - minutesEast * 60_000;
}

/** `new Date(value)`, where the value may be a String. */
export function dateFrom(value: unknown): Date {
  return new Date(typeof value === "string" ? parseDate(value) : Number(value));
}
