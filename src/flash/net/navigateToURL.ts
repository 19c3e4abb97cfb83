import { numberedError } from "../../as3/errors.ts";
import { addressOf, shortened } from "./loading/address.ts";
import type { URLRequest } from "./URLRequest.ts";

const SAFE_PROTOCOLS: readonly string[] = ["http:", "https:", "mailto:"];

/**
 * Opens a page, in a new tab unless `window` names another, always by GET. Throws #2169 for any address but http,
 * https and mailto, since `javascript:` and its like would run as the page's own script.
 */
export function navigateToURL(request: URLRequest, window: string | null = null): void {
  const address = addressOf(request);
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : null;
  if (!url || !SAFE_PROTOCOLS.includes(url.protocol)) {
    const hint = `Only http, https and mailto addresses can be opened, not ${shortened(address)}.`;
    throw numberedError(Error, 2169, "The method navigateToURL may not be used for browser scripting.", hint);
  }
  open(url, window || "_blank", "noopener");
}
