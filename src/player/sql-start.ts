import initSqlJs from "sql.js/dist/sql-wasm-inline.js";
import { sqlite } from "../flash/data/sqlite/engine.ts";
import "../flash/utils/amf/install.ts";
import { awaitBeforeMount } from "./preload.ts";

sqlite.loaded = awaitBeforeMount("Cannot start SQLite", initSqlJs);
