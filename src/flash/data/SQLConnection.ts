import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { SQLErrorEvent } from "../events/SQLErrorEvent.ts";
import { SQLEvent } from "../events/SQLEvent.ts";
import { File } from "../filesystem/File.ts";
import type { Responder } from "../net/Responder.ts";
import { after, currentClock } from "../system/clock.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import { SQLMode } from "./SQLMode.ts";
import { SQLTransactionLockType } from "./SQLTransactionLockType.ts";
import { Database } from "./sqlite/Database.ts";
import { asSqlError, engineError, ResultCode, usageError } from "./sqlite/errors.ts";

const quoted = (name: string | null): string => `"${(name ?? "").replaceAll('"', '""')}"`;

/**
 * A SQLite database, in a File or in memory. After `open`, each operation is done at once and throws its SQLError.
 * After `openAsync` they are done in turn, before the next frame, and end in events.
 */
export class SQLConnection extends EventDispatcher {
  static readonly isSupported: boolean = true;

  #database: Database | null = null;
  /** From the call that opens to the call that closes. */
  #takesWork: boolean = false;
  #isAsync: boolean = false;

  get connected(): boolean {
    return this.#database !== null;
  }

  get inTransaction(): boolean {
    return this.#database?.inTransaction ?? false;
  }

  get lastInsertRowID(): number {
    return this.#database?.lastRowID ?? 0;
  }

  get totalChanges(): number {
    return this.#database?.totalChanges ?? 0;
  }

  /** `autoCompact` and `pageSize` have no effect. A key is refused, since the data would not be encrypted. */
  open(
    reference: Untyped = null,
    openMode: string = "create",
    _autoCompact: boolean = false,
    _pageSize: int = 1024,
    encryptionKey: ByteArray | null = null,
  ): void {
    this.#open(false, reference, openMode, null, encryptionKey);
  }

  openAsync(
    reference: Untyped = null,
    openMode: string = "create",
    responder: Responder | null = null,
    _autoCompact: boolean = false,
    _pageSize: int = 1024,
    encryptionKey: ByteArray | null = null,
  ): void {
    this.#open(true, reference, openMode, responder, encryptionKey);
  }

  /** Rolls back a transaction that is open. */
  close(responder: Responder | null = null): void {
    this.#takesWork = false;
    this.$schedule(this, SQLEvent.CLOSE, responder, () => {
      const database = this.#database;
      this.#database = null;
      database?.close();
    });
  }

  begin(option: string | null = null, responder: Responder | null = null): void {
    if (option !== null && !Object.values<string>(SQLTransactionLockType).includes(option)) throw usageError(3112);
    // Each connection has a copy of its own, so there is nothing to lock.
    this.#run(SQLEvent.BEGIN, "BEGIN", responder);
  }

  commit(responder: Responder | null = null): void {
    this.#runInTransaction(SQLEvent.COMMIT, "COMMIT", responder);
  }

  rollback(responder: Responder | null = null): void {
    this.#runInTransaction(SQLEvent.ROLLBACK, "ROLLBACK", responder);
  }

  setSavepoint(name: string | null = null, responder: Responder | null = null): void {
    this.#run(SQLEvent.SET_SAVEPOINT, `SAVEPOINT ${quoted(name)}`, responder);
  }

  releaseSavepoint(name: string | null = null, responder: Responder | null = null): void {
    this.#runInTransaction(SQLEvent.RELEASE_SAVEPOINT, `RELEASE ${quoted(name)}`, responder);
  }

  rollbackToSavepoint(name: string | null = null, responder: Responder | null = null): void {
    this.#runInTransaction(SQLEvent.ROLLBACK_TO_SAVEPOINT, `ROLLBACK TO ${quoted(name)}`, responder);
  }

  analyze(resourceName: string | null = null, responder: Responder | null = null): void {
    this.#run(SQLEvent.ANALYZE, `ANALYZE ${resourceName === null ? "" : quoted(resourceName)}`, responder);
  }

  compact(responder: Responder | null = null): void {
    this.#run(SQLEvent.COMPACT, "VACUUM", responder);
  }

  /** @internal Throws unless it is open or about to be. */
  $requireOpen(): void {
    if (!this.#takesWork) throw usageError(3104);
  }

  /** @internal For a task whose turn has come. */
  $database(): Database {
    if (this.#database) return this.#database;
    throw engineError(ResultCode.CANTOPEN, "the connection could not be opened");
  }

  /** @internal Does `task` now or in its turn. A responder gets what it returns; `false` is a task that was cancelled. */
  $schedule(target: EventDispatcher, type: string, responder: Responder | null, task: () => unknown): void {
    const isAsync = this.#isAsync;
    const perform = (): void => {
      let result: unknown;
      try {
        result = task();
      } catch (cause) {
        const error = asSqlError(type === SQLEvent.RESULT ? "execute" : type, cause);
        if (!error || !isAsync) throw error ?? cause;
        if (responder?.$status) responder.$status(error);
        else target.dispatchEvent(new SQLErrorEvent(SQLErrorEvent.ERROR, false, false, error));
        return;
      }
      if (result === false) return;
      if (responder) responder.$result?.(result ?? new SQLEvent(type));
      else target.dispatchEvent(new SQLEvent(type));
    };
    if (isAsync) after(currentClock(), 0, perform);
    else perform();
  }

  #open(isAsync: boolean, file: unknown, mode: string, responder: Responder | null, key: ByteArray | null): void {
    if (this.#takesWork) throw usageError(3101);
    if (file != null && !(file instanceof File)) throw usageError(3113);
    if (!Object.values<string>(SQLMode).includes(mode)) throw usageError(3114);
    const path = file?.$path ?? null;
    this.#isAsync = isAsync;
    this.#takesWork = true;
    this.$schedule(this, SQLEvent.OPEN, responder, () => {
      try {
        if (key) throw engineError(ResultCode.CANTOPEN, "Molehill cannot encrypt or decrypt a database");
        this.#database = new Database(path, mode);
      } catch (error) {
        this.#takesWork = false;
        throw error;
      }
    });
  }

  #run(type: string, sql: string, responder: Responder | null): void {
    this.$requireOpen();
    this.$schedule(this, type, responder, () => void this.$database().run(sql));
  }

  #runInTransaction(type: string, sql: string, responder: Responder | null): void {
    if (this.connected && !this.#isAsync && !this.inTransaction) throw usageError(3105);
    this.#run(type, sql, responder);
  }
}

nameClass(SQLConnection, "flash.data::SQLConnection");
