/** The locale that a name means. Flash took the user's own for "i-default", and for a name that it could not read. */
export function localeNamed(name: string): Intl.Locale {
  try {
    return new Intl.Locale(name.replaceAll("_", "-"));
  } catch {
    return new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  }
}
