import { nameClass } from "../../as3/declarations.ts";
import { getDefinitionByName, hasDefinition } from "../../as3/definitions.ts";
import { initializeStatics } from "../../as3/statics.ts";
import type { uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { checkMemory, MIN_LENGTH, selectMemory } from "../avm2/memory.ts";
import type { ByteArray } from "../utils/ByteArray.ts";

let current: ApplicationDomain | undefined;

/** Finds classes by name. A loaded SWF is ported with the program, so a domain that lacks a name finds any class that has it. */
export class ApplicationDomain {
  static get currentDomain(): ApplicationDomain {
    current ??= new ApplicationDomain();
    return current;
  }

  static get MIN_DOMAIN_MEMORY_LENGTH(): uint {
    return MIN_LENGTH;
  }

  readonly parentDomain: ApplicationDomain | null;
  /** @internal Those of a loaded movie, which another may have too. */
  $classes: Readonly<Record<string, object>> | undefined;
  #memory: ByteArray | null = null;

  constructor(parentDomain: ApplicationDomain | null = null) {
    this.parentDomain = parentDomain;
  }

  /** What the functions of `avm2.intrinsics.memory` read and write, if this is the current domain. */
  get domainMemory(): ByteArray {
    return this.#memory as ByteArray;
  }
  set domainMemory(bytes: ByteArray | null) {
    if (bytes) checkMemory(bytes);
    this.#memory = bytes ?? null;
    if (this === current || this.$classes) selectMemory(this.#memory);
  }

  hasDefinition(name: string): boolean {
    return hasDefinition(name);
  }

  getDefinition(name: string): Untyped {
    const own = this.$classes && Object.getOwnPropertyDescriptor(this.$classes, name?.replace("::", "."))?.value;
    return own ? initializeStatics(own) : getDefinitionByName(name);
  }
}

nameClass(ApplicationDomain, "flash.system::ApplicationDomain");
