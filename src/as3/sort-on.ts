import { byKey, type Compare, reorder } from "./sort.ts";
import { traitsOf } from "./traits.ts";
import type { Untyped } from "./values.ts";

function fieldOf(item: Untyped, name: string): unknown {
  if (item === null || item === undefined) return undefined;
  // Only a built-in class has a property that JavaScript lacks, such as a Date's `time`.
  return item[name] ?? traitsOf(item).find(name)?.accessor?.get(item) ?? item[name];
}

/** `Array.sortOn`, by one field or several, with one set of options or one for each field. */
export function sortOn(array: Untyped[], names: Untyped, options: Untyped = 0): Untyped {
  const fields: string[] = [names].flat();
  const perField: number[] = Array.isArray(options)
    ? fields.map((_, i) => (options.length === fields.length ? options[i] : 0))
    : fields.map(() => options);
  const comparers = fields.map((name, i) =>
    byKey(
      array.map((item) => fieldOf(item, name)),
      perField[i],
    ),
  );
  const compare: Compare = (a, b) => {
    for (let i = 0; i < fields.length; i++) {
      const order = comparers[i](a, b);
      if (order !== 0) return order;
    }
    return 0;
  };
  return reorder(array, compare, perField[0]);
}
