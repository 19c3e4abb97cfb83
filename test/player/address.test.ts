import { URLRequest } from "molehill";
import { expect, test } from "vitest";
import { addressOf } from "../../src/flash/net/loading/address.ts";

test.each([
  ["page", "b=2", "page?b=2"],
  ["page?a=1", "b=2", "page?a=1&b=2"],
  ["page#top", "b=2", "page?b=2#top"],
  ["page?a=1#top", "b=2", "page?a=1&b=2#top"],
  ["page#why?#so", "b=2", "page?b=2#why?#so"],
  ["page#top", null, "page#top"],
  ["page", undefined, "page"],
])("a GET of %s with the data %s goes to %s", (url, data, address) => {
  expect(addressOf(Object.assign(new URLRequest(url), { data }))).toBe(address);
});
