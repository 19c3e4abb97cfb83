import { nameClass } from "../../as3/declarations.ts";
import { setProperty } from "../../as3/properties.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { SQLEvent } from "../events/SQLEvent.ts";
import type { Responder } from "../net/Responder.ts";
import type { SQLConnection } from "./SQLConnection.ts";
import { SQLResult } from "./SQLResult.ts";
import type { Outcome } from "./sqlite/Database.ts";
import { engineError, ResultCode, usageError } from "./sqlite/errors.ts";
import { parameterKeys, verbOf } from "./sqlite/sql-text.ts";
import { toParameter } from "./sqlite/values.ts";

/** One `execute`, until its last row has been given out. */
interface Execution {
  readonly connection: SQLConnection;
  outcome?: Outcome;
  given: number;
}

/** One SQL statement. Each `execute` or `next` ends in RESULT, and adds to what `getResult` gives. */
export class SQLStatement extends EventDispatcher {
  text: string = null as never;
  sqlConnection: SQLConnection = null as never;
  /** The class of each row; a plain Object if it is null. */
  itemClass: Untyped = null;
  #parameters: Record<string, unknown> = {};
  #execution: Execution | null = null;
  readonly #results: SQLResult[] = [];

  /** By `":name"` or `"@name"`, or from 0 for each `?`. */
  get parameters(): Untyped {
    return this.#parameters;
  }

  get executing(): boolean {
    return this.#execution !== null;
  }

  clearParameters(): void {
    this.#parameters = {};
  }

  /** With a `prefetch`, the result has at most that many rows, and `next` gives more. */
  execute(prefetch: int = -1, responder: Responder | null = null): void {
    const { text, sqlConnection: connection } = this;
    if (this.executing) throw usageError(3110);
    if (!text || !verbOf(text)) throw usageError(3108);
    if (!connection) throw usageError(3109);
    connection.$requireOpen();
    const keys = parameterKeys(text);
    const missing = keys.find((key) => !(key in this.#parameters));
    const values = new Map(keys.map((key) => [key, toParameter(this.#parameters[key])]));
    this.#execution = { connection, given: 0 };
    this.#fetch(this.#execution, prefetch, responder, () => {
      if (missing !== undefined) throw engineError(ResultCode.ERROR, `the parameter '${missing}' has no value`);
      return connection.$database().run(text, values);
    });
  }

  next(prefetch: int = -1, responder: Responder | null = null): void {
    const outcome = this.#execution?.outcome;
    if (!this.#execution || !outcome) throw usageError(3107);
    this.#fetch(this.#execution, prefetch, responder, () => outcome);
  }

  /** The oldest result that has not been taken, or null. */
  getResult(): SQLResult {
    return (this.#results.shift() ?? null) as SQLResult;
  }

  cancel(): void {
    this.#execution = null;
  }

  #fetch(execution: Execution, count: int, responder: Responder | null, run: () => Outcome): void {
    execution.connection.$schedule(this, SQLEvent.RESULT, responder, () => {
      if (this.#execution !== execution) return false;
      this.#execution = null;
      execution.outcome = run();
      const { columns, rows, rowsAffected, rowID } = execution.outcome;
      const part = rows.slice(execution.given, count < 0 ? undefined : execution.given + count);
      const items = part.map((row) => this.#itemOf(columns, row));
      execution.given += part.length;
      if (execution.given < rows.length) this.#execution = execution;
      const result = new SQLResult(items.length > 0 ? items : null, rowsAffected, !this.executing, rowID);
      if (!responder) this.#results.push(result);
      return result;
    });
  }

  #itemOf(columns: readonly string[], row: readonly unknown[]): object {
    if (!this.itemClass) return Object.fromEntries(columns.map((name, index) => [name, row[index]]));
    const item = new this.itemClass();
    for (const [index, name] of columns.entries()) setProperty(item, name, row[index]);
    return item;
  }
}

nameClass(SQLStatement, "flash.data::SQLStatement");
