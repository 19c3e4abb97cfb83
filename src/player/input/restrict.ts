/** The characters of `text` that a TextField's `restrict` lets through. Each ^ in it switches between allowing and forbidding. */
export function restricted(text: string, restrict: string | null): string {
  if (restrict === null) return text;
  const rules = [...restrict.matchAll(/\^|\\?(.)(?:-\\?(.))?/gsu)];
  const isAllowed = (character: string): boolean => {
    let verdict = restrict.startsWith("^");
    let isAllowing = true;
    for (const [token, from, to = from] of rules) {
      if (token === "^") isAllowing = !isAllowing;
      else if (character >= from && character <= to) verdict = isAllowing;
    }
    return verdict;
  };
  // A letter that is allowed only in its other case is turned into that.
  return [...text].map((typed) => [typed, typed.toUpperCase(), typed.toLowerCase()].find(isAllowed) ?? "").join("");
}
