import { nameClass } from "../../as3/declarations.ts";
import type { ApplicationDomain } from "./ApplicationDomain.ts";
import type { SecurityDomain } from "./SecurityDomain.ts";

/** Has no effect on a load: CORS decides what a page may read, and images are always decoded before COMPLETE. */
export class LoaderContext {
  checkPolicyFile: boolean;
  applicationDomain: ApplicationDomain | null;
  securityDomain: SecurityDomain | null;
  imageDecodingPolicy: string = "onDemand";
  allowCodeImport: boolean = true;

  constructor(
    checkPolicyFile: boolean = false,
    applicationDomain: ApplicationDomain | null = null,
    securityDomain: SecurityDomain | null = null,
  ) {
    this.checkPolicyFile = checkPolicyFile;
    this.applicationDomain = applicationDomain;
    this.securityDomain = securityDomain;
  }
}

nameClass(LoaderContext, "flash.system::LoaderContext");
