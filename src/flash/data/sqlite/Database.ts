import { isWritable } from "../../filesystem/files/paths.ts";
import { type Save, Store } from "../../filesystem/files/Store.ts";
import { makeFile, readFile } from "../../filesystem/files/tree.ts";
import { SQLMode } from "../SQLMode.ts";
import { type Engine, type SqlValue, sqlite } from "./engine.ts";
import { engineError, ResultCode } from "./errors.ts";
import { destinationsOf, verbOf, withoutParameters, withTextColumns } from "./sql-text.ts";
import { AIR_TYPE, fromStored, type Parameter } from "./values.ts";

export interface Outcome {
  readonly columns: readonly string[];
  readonly rows: readonly unknown[][];
  readonly rowsAffected: number;
  readonly rowID: number;
}

const READS = /^(SELECT|VALUES|EXPLAIN)$/;
const CHANGES_ROWS = /^(INSERT|REPLACE|UPDATE|DELETE)$/;
const CHANGES_SCHEMA = /^(CREATE|ALTER)$/;
const TRANSACTS = /^(BEGIN|COMMIT|END|ROLLBACK|SAVEPOINT|RELEASE)$/;

/**
 * One connection's copy of a database, in memory. It is saved after each change, and read again when another
 * connection or page has saved one.
 */
export class Database {
  inTransaction: boolean = false;
  lastRowID: number = 0;
  totalChanges: number = 0;
  readonly #store: Store = Store.of();
  /** Null unless the file can change. */
  readonly #path: string | null;
  readonly #isReadOnly: boolean;
  #engine: Engine;
  #revision: number | undefined;
  #save: Save | undefined;
  #isChanged: boolean = false;
  #hasAirTypes: boolean = false;

  /** A null path is a database in memory. One among the application's files can only be read. */
  constructor(path: string | null, mode: string) {
    const canChange = path !== null && isWritable(path);
    this.#path = canChange ? (mode === SQLMode.CREATE ? makeFile(path) : path) : null;
    this.#isReadOnly = path !== null && (!canChange || mode === SQLMode.READ);
    this.#engine = this.#load(path);
  }

  /** Runs the first statement of `sql`. The parameters are by key, in the order of `parameterKeys`. */
  run(sql: string, parameters: ReadonlyMap<string, Parameter> = new Map()): Outcome {
    const verb = verbOf(sql);
    this.#catchUp(verb);
    try {
      const values = this.#valuesFor(sql, verb, parameters);
      const outcome = this.#step(CHANGES_SCHEMA.test(verb) ? withTextColumns(sql) : sql, verb, values);
      if (CHANGES_SCHEMA.test(verb)) this.#hasAirTypes ||= AIR_TYPE.test(sql);
      if (!READS.test(verb) && !TRANSACTS.test(verb)) this.#isChanged = true;
      if (TRANSACTS.test(verb)) this.#checkTransaction();
      return outcome;
    } catch (error) {
      // Some errors roll a transaction back.
      this.#checkTransaction();
      throw error;
    } finally {
      this.#saveSoon();
      // A commit that succeeds has been saved.
      if (TRANSACTS.test(verb)) this.#finishSave();
    }
  }

  close(): void {
    try {
      this.#finishSave();
    } finally {
      this.#engine.close();
    }
  }

  #load(path: string | null): Engine {
    if (!sqlite.loaded) throw new Error('SQL needs SQLite. Import its classes from "molehill/sql".');
    const engine = new (sqlite.loaded().Database)(path === null ? null : readFile(path));
    try {
      const tables = engine.exec("SELECT name, sql FROM sqlite_master WHERE type = 'table'")[0]?.values ?? [];
      for (const [name, sql] of tables as string[][]) {
        this.#hasAirTypes ||= AIR_TYPE.test(sql);
        const mended = withTextColumns(sql);
        if (mended === sql) continue;
        engine.run("PRAGMA writable_schema = ON");
        engine.run("UPDATE sqlite_master SET sql = ? WHERE name = ?", [mended, name]);
      }
      engine.run(`PRAGMA writable_schema = RESET; PRAGMA query_only = ${this.#isReadOnly}`);
    } catch (error) {
      engine.close();
      throw error;
    }
    if (this.#path) this.#revision = this.#store.revision(this.#path);
    return engine;
  }

  /** Takes in what others have saved. A transaction that they have overtaken can no longer be committed. */
  #catchUp(verb: string): void {
    if (!this.#path) return;
    // SQLite gives no bytes in the middle of a transaction.
    if (TRANSACTS.test(verb)) this.#finishSave();
    if (this.#store.revision(this.#path) === this.#revision) return;
    if (!this.inTransaction) {
      const stale = this.#engine;
      this.#engine = this.#load(this.#path);
      stale.close();
    } else if (this.#isChanged && /^(COMMIT|END|RELEASE)$/.test(verb)) {
      throw engineError(ResultCode.BUSY, "another connection has changed the database during this transaction");
    }
  }

  #saveSoon(): void {
    if (this.inTransaction || !this.#isChanged) return;
    this.#isChanged = false;
    // After a rollback, this copy may be the older one.
    if (!this.#path || this.#isReadOnly || this.#store.revision(this.#path) !== this.#revision) return;
    this.#save = this.#store.writeSoon(this.#path, () => this.#engine.export());
    this.#revision = this.#save.revision;
  }

  #finishSave(): void {
    const save = this.#save;
    this.#save = undefined;
    if (save) this.#store.finish(save);
  }

  /** sql.js has no call that tells, but only outside a transaction can one begin. */
  #checkTransaction(): void {
    try {
      this.#engine.run("BEGIN; ROLLBACK");
      this.inTransaction = false;
    } catch {
      this.inTransaction = true;
    }
  }

  /** AIR converts a value to the type of the column that it goes to. */
  #valuesFor(sql: string, verb: string, parameters: ReadonlyMap<string, Parameter>): SqlValue[] {
    return [...parameters].map(([key, value]) => {
      if (typeof value !== "function") return value;
      if (!CHANGES_ROWS.test(verb)) return value("");
      const { table, columns } = destinationsOf(sql);
      const query = "SELECT type FROM pragma_table_info(?1) WHERE name = ?2 COLLATE NOCASE OR cid = ?2";
      return value(String(this.#engine.exec(query, [table, columns.get(key) ?? null])[0]?.values[0][0] ?? ""));
    });
  }

  #step(sql: string, verb: string, values: SqlValue[]): Outcome {
    const statement = this.#engine.prepare(sql, values);
    const stored: SqlValue[][] = [];
    let columns: string[];
    try {
      while (statement.step()) stored.push(statement.get());
      columns = statement.getColumnNames();
    } finally {
      statement.free();
    }
    const rowsAffected = CHANGES_ROWS.test(verb) ? this.#engine.getRowsModified() : 0;
    const hasInserted = rowsAffected > 0 && /^(INSERT|REPLACE)$/.test(verb);
    if (hasInserted) this.lastRowID = this.#engine.exec("SELECT last_insert_rowid()")[0].values[0][0] as number;
    this.totalChanges += rowsAffected;
    const types = stored.length > 0 && this.#hasAirTypes && verb === "SELECT" ? this.#declaredTypes(sql) : [];
    const rows = stored.map((row) => row.map((value, index) => fromStored(value, types[index])));
    return { columns, rows, rowsAffected, rowID: hasInserted ? this.lastRowID : 0 };
  }

  /** sql.js does not give those of a statement's columns, but SQLite gives those of a view's. */
  #declaredTypes(select: string): string[] {
    this.#engine.run("PRAGMA query_only = OFF");
    try {
      const view = this.#engine.prepare(`CREATE TEMP VIEW molehill_types AS ${withoutParameters(select)}`);
      view.run();
      view.free();
      return this.#engine.exec("PRAGMA table_info(molehill_types)")[0].values.map((column) => column[2] as string);
    } finally {
      this.#engine.run(`DROP VIEW IF EXISTS temp.molehill_types; PRAGMA query_only = ${this.#isReadOnly}`);
    }
  }
}
