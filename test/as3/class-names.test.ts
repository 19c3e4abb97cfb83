import * as flash from "molehill";
import * as macro from "molehill/macro";
import * as sql from "molehill/sql";
import { expect, test } from "vitest";
import { qualifiedName } from "../../src/as3/declarations.ts";
import { FLASH_TYPES } from "../../src/porter/model/generated/flash-types.ts";

test("each of Flash's classes knows its qualified name", () => {
  const exported = { ...flash, ...macro, ...sql };
  const classes = Object.entries(FLASH_TYPES).filter(([name, { kind }]) => kind === "class" && name in exported);
  expect(classes.map(([name]) => qualifiedName(exported[name]))).toEqual(
    classes.map(([name, { packageName }]) => `${packageName}::${name}`),
  );
});
