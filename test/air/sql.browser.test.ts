import { ByteArray, File, FileMode, FileStream, Responder } from "molehill";
import { XML } from "molehill/e4x";
import { SQLConnection, SQLMode, SQLStatement } from "molehill/sql";
import { afterEach, expect, test } from "vitest";
import { open } from "../player/support.ts";

const OPTIONS = { storageName: "sql", fileRoot: "/test/air/files/", applicationFiles: { "shipped.db": 1024 } };
const start = () => open(undefined, OPTIONS);
const saved = () => File.applicationStorageDirectory.resolvePath("game.db");

afterEach(() => {
  for (const key of Object.keys(localStorage)) if (key.includes('"sql"]')) localStorage.removeItem(key);
});

function connect(file = null, mode: string = SQLMode.CREATE) {
  const connection = new SQLConnection();
  connection.open(file, mode);
  const run = (text, parameters = {}) => {
    const statement = Object.assign(new SQLStatement(), { text, sqlConnection: connection });
    Object.assign(statement.parameters, parameters);
    statement.execute();
    return statement.getResult();
  };
  return { connection, run, column: (text) => run(text).data?.map((row) => Object.values(row)[0]) };
}

test("parameters are bound by name or from 0, and a result tells what was done", async () => {
  await start();
  const { run } = connect();
  run("CREATE TABLE t (id INTEGER PRIMARY KEY, a, b)");
  run("INSERT INTO t (a, b) VALUES (:a, @b) -- :c", { ":a": 1.5, "@b": null });
  const inserted = run(`INSERT INTO t (a, b) VALUES ("why?" || ?, ?)`, { 0: "é", 1: 2 });
  expect(inserted).toMatchObject({ data: null, rowsAffected: 1, lastInsertRowID: 2, complete: true });
  expect(run("SELECT a, b FROM t").data).toEqual([
    { a: 1.5, b: null },
    { a: "why?é", b: 2 },
  ]);
  expect(run("SELECT * FROM t WHERE 0")).toMatchObject({ data: null, rowsAffected: 0, lastInsertRowID: 0 });
});

test.each([
  ["String", "007", "007"],
  ["Boolean", true, 1],
  ["Date", new Date("2000-01-01T18:00:00Z"), 2451545.25],
  ["Object", { list: [1, "two"] }, expect.any(ByteArray)],
])("a column of AIR's type %s gives back what it was given", async (type, value, raw) => {
  await start();
  const { run, column } = connect();
  run(`CREATE TABLE t (string ${type})`);
  run("INSERT INTO t VALUES (?)", [value]);
  expect(run("SELECT string AS x FROM t WHERE string = :x;", { ":x": value }).data).toEqual([{ x: value }]);
  expect(column("SELECT coalesce(string, 0) FROM t")).toEqual([raw]);
});

test.each([
  ["INSERT INTO t VALUES (1, ?, ?, ?)"],
  ['INSERT INTO main.t (n, "TEXT", [date], bytes) VALUES (max(1, 2), ?, ?, ?)'],
  ["UPDATE OR FAIL t SET text = ?, date = ?, bytes = ?"],
])("%s converts each value to the type of its column", async (text) => {
  await start();
  const { run } = connect();
  run("CREATE TABLE t (n, text VARCHAR(9), date Object, bytes Object)");
  run("INSERT INTO t (n) VALUES (0)");
  run(text, [[1, 2], new Date(5), ByteArray.from(new Uint8Array([1, 2]))]);
  const row = run("SELECT * FROM t").data.at(-1);
  expect([row.text, row.date, [...row.bytes.toUint8Array()]]).toEqual(["1,2", new Date(5), [1, 2]]);
});

test("XML comes back as XML, and SQLite's own date as a Date", async () => {
  await start();
  const { run } = connect();
  run("CREATE TABLE t (x XML, d DATETIME)");
  run("INSERT INTO t VALUES (?, '2012-03-04 05:06:07')", [new XML("<a>b</a>")]);
  const [{ x, d }] = run("SELECT * FROM t").data;
  expect([x.toXMLString(), d.toISOString()]).toEqual(["<a>b</a>", "2012-03-04T05:06:07.000Z"]);
});

// Python's sqlite3 made the file: CREATE TABLE levels (name String), with one row, 'first'.
test("a database of the application's can only be read, and its copy is kept for the next visit", async () => {
  const { movie } = await start();
  const shipped = connect(new File("app:/shipped.db"));
  expect(shipped.column("SELECT name FROM levels")).toEqual(["first"]);
  expect(() => shipped.run("DELETE FROM levels")).toThrow(/#3122/);
  new File("app:/shipped.db").copyTo(saved());
  connect(saved()).run("INSERT INTO levels VALUES ('02')");
  await null;
  movie.dispose();
  await start();
  expect(connect(saved(), SQLMode.READ).column("SELECT name FROM levels")).toEqual(["first", "02"]);
});

test("connections see what others have committed, and a commit never undoes another's", async () => {
  await start();
  const [a, b] = [connect(saved()), connect(saved())];
  a.run("CREATE TABLE t (n)");
  a.connection.begin();
  a.run("INSERT INTO t VALUES (1)");
  expect(b.column("SELECT count(*) FROM t")).toEqual([0]);
  a.connection.commit();
  a.connection.begin();
  a.run("INSERT INTO t VALUES (2)");
  b.run("INSERT INTO t VALUES (3)");
  expect(() => a.connection.commit()).toThrow(/#3119/);
  a.connection.rollback();
  expect([a, b].map(({ column }) => column("SELECT n FROM t").join())).toEqual(["1,3", "1,3"]);
});

test("a commit with no room is #3128, and its changes are undone", async () => {
  await start();
  const { connection, run, column } = connect(saved());
  run("CREATE TABLE t (n)");
  connection.begin();
  run("INSERT INTO t VALUES (zeroblob(10000000))");
  expect(() => connection.commit()).toThrow(/#3128/);
  expect([connection.inTransaction, column("SELECT count(*) FROM t")]).toEqual([false, [0]]);
});

test.each([
  ["a table that is not there", 3115, ({ run }) => run("SELECT * FROM nothing")],
  ["a parameter with no value", 3115, ({ run }) => run("SELECT :a")],
  ["a broken constraint", 3131, ({ run }) => run("CREATE TABLE t (n NOT NULL)") && run("INSERT INTO t VALUES (NULL)")],
  ["a commit with no transaction", 3105, ({ connection }) => connection.commit()],
  ["a closed connection", 3104, ({ connection, run }) => [connection.close(), run("SELECT 1")]],
  ["updating a file that is not there", 3125, () => connect(saved(), SQLMode.UPDATE)],
  ["a key", 3125, () => new SQLConnection().open(saved(), SQLMode.CREATE, false, 1024, new ByteArray())],
])("%s is #%i", async (_, id, act) => {
  await start();
  expect(() => act(connect())).toThrow(`#${id}`);
});

test("a file that is no database is refused, and left as it is", async () => {
  await start();
  const stream = new FileStream();
  stream.open(saved(), FileMode.WRITE);
  stream.writeUTFBytes("text ".repeat(100));
  expect(() => connect(saved())).toThrow(/#3138/);
  expect(saved().size).toBe(500);
});

test("after openAsync, work is done in turn and ends in events or at a Responder", async () => {
  const { movie } = await start();
  const [connection, log] = [new SQLConnection(), []];
  class Row {
    n = 0;
  }
  const statementOf = (text) => Object.assign(new SQLStatement(), { text, sqlConnection: connection, itemClass: Row });
  const [paged, wrong] = [statementOf("SELECT column1 AS n FROM (VALUES (1), (2), (3))"), statementOf("SELEC")];
  connection.addEventListener("open", () => log.push("open"));
  wrong.addEventListener("error", (event) => log.push(event.error.errorID));
  paged.addEventListener("result", () => {
    const { data, complete } = paged.getResult();
    log.push(data.map((row) => row instanceof Row && row.n));
    if (!complete) paged.next(2);
  });
  connection.openAsync();
  paged.execute(2);
  wrong.execute();
  connection.begin(null, new Responder(({ type }) => log.push(type)));
  expect([log, connection.connected, paged.executing]).toEqual([[], false, true]);
  movie.step();
  expect(log).toEqual(["open", [1, 2], 3115, "begin", [3]]);
});
