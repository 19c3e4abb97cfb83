/** Holds when one fact of each list does. */
export type Condition = readonly (readonly string[])[];

/** What is known so far of a program as it runs. Facts are only ever added, and each may set off more. */
export class Facts {
  readonly #known: Set<string> = new Set();
  readonly #waiting: Map<string, (() => void)[]> = new Map();
  readonly #due: (() => void)[] = [];

  add(fact: string): void {
    if (this.#known.has(fact)) return;
    this.#known.add(fact);
    for (const action of this.#waiting.get(fact) ?? []) this.#due.push(action);
  }

  /** Has `settle` run an action once, when the condition holds. */
  when(condition: Condition, action: () => void): void {
    const unmet = condition.find((facts) => !facts.some((fact) => this.#known.has(fact)));
    if (!unmet) {
      this.#due.push(action);
      return;
    }
    let isWaiting = true;
    const retry = (): void => {
      if (isWaiting) this.when(condition, action);
      isWaiting = false;
    };
    for (const fact of unmet) this.#waiting.get(fact)?.push(retry) ?? this.#waiting.set(fact, [retry]);
  }

  infer(fact: string, condition: Condition): void {
    this.when(condition, () => this.add(fact));
  }

  settle(): void {
    while (this.#due.length > 0) this.#due.pop()?.();
  }
}

/** `get` stands for a call too. */
export type Half = "get" | "set";
export const BOTH: readonly Half[] = ["get", "set"];

interface Named {
  readonly name: string;
}

/** Code that can run refers to this top-level variable. */
export const used = ({ name }: Named): string => `used ${name}`;
/** The class or a subclass is a value, so it may have instances. Its name in `is` or before a dot is no value. */
export const made = ({ name }: Named): string => `made ${name}`;
/** The same for a dynamic one. */
export const madeDynamic = ({ name }: Named): string => `dynamic ${name}`;

/** A member is accessed: of any object, or at one of the three kinds of place below. */
export const accessed = (half: Half, name: string, place: string = ""): string => `${half} ${name} ${place}`;
export const onClass = ({ name }: Named): string => `class ${name}`;
/** On `this` in the class, so that a subclass's override may be meant. */
export const within = ({ name }: Named): string => `within ${name}`;
/** On `this` in the class or in a subclass, which may inherit it. */
export const inheritedFrom = ({ name }: Named): string => `from ${name}`;
/** Stands for every member's name in `accessed`. */
export const EVERY = "*";

/** A member is read and not called at once, which for a method takes its signature. */
export const held = (name: string): string => `held ${name}`;
/** A name is in a string, or can be made of one, and so may be looked up in the run time's tables. */
export const spelt = (name: string): string => `spelt ${name}`;
/** A field of this name is given something other than an object literal. */
export const mixed = (name: string): string => `mixed ${name}`;

/** What is done with a member whose name could be anything. Each of these brings those before it. */
export const REACHES = ["any deletion", "any name", "any accessor", "any member"] as const;
export type Reach = (typeof REACHES)[number];
export const [ANY_DELETION, ANY_NAME, ANY_ACCESSOR, ANY_MEMBER] = REACHES;
/** A class is looked up by a name that could be anything. */
export const ANY_CLASS = "any class";
/** `new` is used on a value of no known class. */
export const ANY_CONSTRUCTOR = "any constructor";
