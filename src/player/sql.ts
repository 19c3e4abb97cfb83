// `molehill/sql`: AIR's `flash.data`. Importing it starts to load SQLite, and `mount` waits for that.
import "./sql-start.ts";

export * from "../flash/data/index.ts";
