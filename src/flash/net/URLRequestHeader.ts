import { nameClass } from "../../as3/declarations.ts";

/** One HTTP header of a URLRequest. */
export class URLRequestHeader {
  name: string;
  value: string;

  constructor(name: string = "", value: string = "") {
    this.name = name;
    this.value = value;
  }
}

nameClass(URLRequestHeader, "flash.net::URLRequestHeader");
