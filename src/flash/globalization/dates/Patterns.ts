type Width = "long" | "short" | "narrow";
type Options = Intl.DateTimeFormatOptions;

/** Writes and reads the Unicode date patterns, such as "d MMM yyyy", that Flash has and Intl hides. */
export class Patterns {
  readonly #locale: string;
  readonly #formats: Map<string, Intl.DateTimeFormat> = new Map();

  constructor(locale: string) {
    this.#locale = locale;
  }

  /** A name. Beside a day's number, some languages inflect a month's. */
  name(date: Date, type: "month" | "weekday" | "era", width: Width, standsAlone: boolean): string {
    if (standsAlone) return this.#format({ [type]: width }).format(date);
    const inDate = this.#part(date, type, { [type]: width, day: "numeric" });
    return /^\d+$/.test(inDate) ? this.name(date, type, width, true) : inDate;
  }

  /** The locale's pattern for some styles, worked out from how it writes a date whose numbers all have one digit. */
  forStyles(options: Options): string {
    const sample = new Date(Date.UTC(2001, 1, 3, 4, 5, 6));
    const format = this.#format(options);
    const hour = format.resolvedOptions().hour12 ? "h" : "H";
    const letters: Record<string, string> = { year: "y", month: "M", day: "d", hour, minute: "m", second: "s" };
    const isFull = (value: string): boolean => value === this.name(sample, "month", "long", false);
    const pieces = format.formatToParts(sample).map(({ type, value }) => {
      if (type === "month" && !/^\d+$/.test(value)) return isFull(value) ? "MMMM" : "MMM";
      if (type === "dayPeriod") return "a";
      if (type === "timeZoneName") return "";
      return letters[type]?.repeat(value.length) ?? value.replace(/[A-Za-z]+/g, "'$&'").replace(/\s/g, " ");
    });
    return pieces.join("").trim();
  }

  /** Writes a date's UTC fields. */
  write(date: Date, pattern: string): string {
    return pattern.replace(/'((?:[^']|'')*)'|([A-Za-z])\2*/g, (run, quoted?: string) =>
      quoted === undefined ? this.#field(date, run) : quoted.replaceAll("''", "'") || "'",
    );
  }

  #field(date: Date, run: string): string {
    const width = run.length > 4 ? "narrow" : run.length === 4 ? "long" : "short";
    if (/^MMM/.test(run)) return this.name(date, "month", width, false);
    if (run[0] === "E") return this.name(date, "weekday", width, false);
    if (run[0] === "G") return this.name(date, "era", width, false);
    if (run[0] === "a") return this.#part(date, "dayPeriod", { hour: "numeric", hour12: true });
    if (run[0] === "S")
      return String(date.getUTCMilliseconds()).padStart(3, "0").padEnd(run.length, "0").slice(0, run.length);
    const hours = date.getUTCHours();
    const numbers: Record<string, number | undefined> = {
      y: run.length <= 2 ? date.getUTCFullYear() % 100 : date.getUTCFullYear(),
      M: date.getUTCMonth() + 1,
      d: date.getUTCDate(),
      H: hours,
      k: hours || 24,
      K: hours % 12,
      h: hours % 12 || 12,
      m: date.getUTCMinutes(),
      s: date.getUTCSeconds(),
    };
    return numbers[run[0]]?.toString().padStart(run.length, "0") ?? "";
  }

  #part(date: Date, type: string, options: Options): string {
    const parts = this.#format(options).formatToParts(date);
    return parts.find((part) => part.type === type)?.value ?? "";
  }

  #format(options: Options): Intl.DateTimeFormat {
    const key = JSON.stringify(options);
    const fixed = { timeZone: "UTC", calendar: "gregory", numberingSystem: "latn" };
    const format = this.#formats.get(key) ?? new Intl.DateTimeFormat(this.#locale, { ...options, ...fixed });
    this.#formats.set(key, format);
    return format;
  }
}
