export { SQLConnection } from "./SQLConnection.ts";
export { SQLMode } from "./SQLMode.ts";
export { SQLResult } from "./SQLResult.ts";
export { SQLStatement } from "./SQLStatement.ts";
export { SQLTransactionLockType } from "./SQLTransactionLockType.ts";
