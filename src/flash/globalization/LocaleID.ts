import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { localeNamed } from "./dates/locale.ts";

/** The name of a language and region, such as "en-US" or "zh_CN". */
export class LocaleID {
  /** Stands for the user's own. */
  static readonly DEFAULT: string = "i-default";

  readonly name: string;

  constructor(name: string) {
    requireArgument(name, "name");
    this.name = name.replaceAll("_", "-");
  }

  getLanguage(): string {
    return localeNamed(this.name).language;
  }

  /** The likeliest, if the name has none; so too the script. */
  getRegion(): string {
    return localeNamed(this.name).maximize().region ?? "";
  }

  getScript(): string {
    return localeNamed(this.name).maximize().script ?? "";
  }
}

nameClass(LocaleID, "flash.globalization::LocaleID");
