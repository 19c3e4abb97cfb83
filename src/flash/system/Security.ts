import { nameClass } from "../../as3/declarations.ts";

/** Flash's rules for other domains. In a browser CORS decides, so these calls have no effect. */
export class Security {
  static readonly APPLICATION: string = "application";
  static readonly LOCAL_TRUSTED: string = "localTrusted";
  static readonly LOCAL_WITH_FILE: string = "localWithFile";
  static readonly LOCAL_WITH_NETWORK: string = "localWithNetwork";
  static readonly REMOTE: string = "remote";

  /** A page always comes from a server. */
  static get sandboxType(): string {
    return Security.REMOTE;
  }

  /** Has no effect. */
  static allowDomain(..._domains: string[]): void {}

  /** Has no effect. */
  static allowInsecureDomain(..._domains: string[]): void {}

  /** Has no effect: the server must send CORS headers instead. */
  static loadPolicyFile(_url: string): void {}
}

nameClass(Security, "flash.system::Security");
