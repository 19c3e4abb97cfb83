import { join } from "node:path";
import { expect, test } from "vitest";
import { molehill } from "./command.ts";
import { PATIENTLY, serve, visit } from "./demo.ts";
import { folderWith } from "./folders.ts";

const MAIN = `package {
  import flash.data.*; import flash.display.Sprite; import flash.filesystem.*; import flash.net.*;
  public class Main extends Sprite {
    public function Main() {
      var folder:File = File.applicationStorageDirectory, statement:SQLStatement = new SQLStatement();
      statement.sqlConnection = new SQLConnection();
      statement.sqlConnection.open(folder.resolvePath("visits.db"));
      statement.itemClass = Row;
      for each (var text:String in ["CREATE TABLE IF NOT EXISTS t (n)", "INSERT INTO t VALUES (1)", "SELECT count(*) AS visits FROM t"]) {
        statement.text = text;
        statement.execute();
        var rows:Array = statement.getResult().data;
      }
      var stream:FileStream = new FileStream();
      stream.open(folder.resolvePath("note.txt"), FileMode.APPEND);
      stream.writeUTFBytes(Row(rows[0]).label);
      var loader:URLLoader = new URLLoader(new URLRequest("app-storage:/note.txt"));
      loader.addEventListener("complete", function (event:*):void { trace(loader.data); });
    }
  }
}
class Row { public var label:String; public function set visits(count:int):void { label = "visit " + count + ";"; } }`;

test("a site keeps its database and its files across a reload", async () => {
  const folder = folderWith({ "Main.as": MAIN });
  molehill(folder, "build", ".", "--out", "site");
  const { page, log } = await visit(await serve(join(folder, "site")));
  await expect.poll(() => log, PATIENTLY).toEqual(["visit 1;"]);
  await page.reload();
  await expect.poll(() => log, PATIENTLY).toEqual(["visit 1;", "visit 1;visit 2;"]);
});
