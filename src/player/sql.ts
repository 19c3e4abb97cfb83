// `molehill/sql`: AIR's `flash.data`. Importing it starts to load SQLite, and `mount` waits for that.
import initSqlJs from "sql.js/dist/sql-wasm-inline.js";
import { sqlite } from "../flash/data/sqlite/engine.ts";
import "../flash/utils/amf/install.ts";
import { awaitBeforeMount } from "./preload.ts";

export * from "../flash/data/index.ts";

sqlite.loaded = awaitBeforeMount("Cannot start SQLite", initSqlJs);
