import { nameClass } from "../../as3/declarations.ts";

let current: SecurityDomain | undefined;

/** For a LoaderContext, where it has no effect: CORS decides what a page may read. */
export class SecurityDomain {
  static get currentDomain(): SecurityDomain {
    current ??= new SecurityDomain();
    return current;
  }
}

nameClass(SecurityDomain, "flash.system::SecurityDomain");
