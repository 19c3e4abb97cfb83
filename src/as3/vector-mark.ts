import type { Class } from "./declarations.ts";

/** A base constructor that returns another object lets its subclass put private fields on that object. */
class Host {
  constructor(host: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is this class's one job.
    return host;
  }
}

/** A Vector is a plain array with these two fields, which nothing else can see, compare or copy. */
class Mark extends Host {
  #element: Class;
  #fixed: boolean;

  constructor(array: object, element: Class, fixed: boolean) {
    super(array);
    this.#element = element;
    this.#fixed = fixed;
  }

  static set(array: object, element: Class, fixed: boolean): void {
    if (#element in array) {
      array.#element = element;
      array.#fixed = fixed;
    } else new Mark(array, element, fixed);
  }

  static element(array: object): Class {
    return #element in array ? array.#element : undefined;
  }

  static isFixed(array: object): boolean {
    return #fixed in array && array.#fixed;
  }
}

/** Makes an array a `Vector.<element>`, without converting what it holds. Null stands for `*`. */
export function vectorOf<T>(element: Class, array: T[], fixed: boolean = false): T[] {
  Mark.set(array, element, fixed);
  return array;
}

/** The class of a Vector's elements, null for `*`, and undefined for what is no Vector. */
export function elementTypeOf(value: unknown): Class {
  return Array.isArray(value) ? Mark.element(value) : undefined;
}

export function isVector(value: unknown): value is unknown[] {
  return elementTypeOf(value) !== undefined;
}

/** `vector.fixed`. */
export function isFixed(vector: readonly unknown[]): boolean {
  return Mark.isFixed(vector);
}

/** `vector.fixed = fixed`. */
export function setFixed(vector: unknown[], fixed: boolean): boolean {
  vectorOf(elementTypeOf(vector) ?? null, vector, fixed);
  return fixed;
}
