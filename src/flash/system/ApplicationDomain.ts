import { getDefinitionByName, hasDefinition } from "../../as3/definitions.ts";

let current: ApplicationDomain | undefined;

/** Finds classes by name. No SWF can be loaded, so every domain holds the same ones: the ported program's. */
export class ApplicationDomain {
  static get currentDomain(): ApplicationDomain {
    current ??= new ApplicationDomain();
    return current;
  }

  readonly parentDomain: ApplicationDomain | null;

  constructor(parentDomain: ApplicationDomain | null = null) {
    this.parentDomain = parentDomain;
  }

  hasDefinition(name: string): boolean {
    return hasDefinition(name);
  }

  // biome-ignore lint/suspicious/noExplicitAny: ActionScript's Object, from which any member may be read.
  getDefinition(name: string): any {
    return getDefinitionByName(name);
  }
}
