import type { Description } from "../../src/as3/declarations.ts";
import type { LibraryTable } from "../../src/porter/model/library-table.ts";

/** What untyped code needs to know of Flash's classes, to convert what it stores in them and passes to them. */
export function describeForRunTime(table: LibraryTable): Record<string, Description> {
  const qualified = (name: string): string =>
    Object.hasOwn(table, name) && table[name].packageName ? `${table[name].packageName}::${name}` : name;
  const notes = (text: string): string =>
    text.replaceAll("?", "*").replaceAll("*[]", "Array").replace(/\w+/g, qualified);
  const classes = Object.entries(table).filter(
    ([name, { kind, packageName }]) =>
      (kind === "class" || kind === "interface") && packageName && name !== "Dictionary",
  );
  return Object.fromEntries(
    classes.map(([name, { isDynamic, signature, members = {} }]) => [
      qualified(name),
      {
        dynamic: isDynamic,
        new: signature && notes(signature),
        members: { public: Object.fromEntries(Object.entries(members).map(([key, text]) => [key, notes(text)])) },
      },
    ]),
  );
}
