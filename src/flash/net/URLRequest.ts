import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import type { URLRequestHeader } from "./URLRequestHeader.ts";

/** What to load. A relative `url` starts from the page. */
export class URLRequest {
  url: string;
  /** A URLRequestMethod. */
  method: string = "GET";
  /** A String, URLVariables or ByteArray: the query of a GET, or the body of a POST. */
  data: Untyped = null;
  contentType: string = "application/x-www-form-urlencoded";
  requestHeaders: URLRequestHeader[] = [];

  constructor(url: string | null = null) {
    this.url = url as string;
  }
}

nameClass(URLRequest, "flash.net::URLRequest");
