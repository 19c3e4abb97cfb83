import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Watcher } from "../../src/cli/run/Watcher.ts";
import { Disk } from "../../src/porter/project/disk.ts";
import { folderWith, writeTree } from "./folders.ts";

const USED = "src/kit/A.as";

/** Stands for a port that looks for one file, below a source path that it takes as given. */
function watching(folder: string) {
  const onChange = vi.fn();
  const watcher = new Watcher(onChange);
  onTestFinished(() => watcher.close());
  const port = (readFrom?: number) => {
    const disk = new Disk();
    disk.find(join(folder, "src"), ["kit", "A.as"]);
    watcher.follow(disk, readFrom);
  };
  const expectToSee = async (change: () => void) => {
    // Lets the last change's remaining events pass.
    await new Promise((resolve) => setTimeout(resolve, 50));
    port();
    onChange.mockClear();
    change();
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 10_000);
  };
  return { onChange, port, expectToSee };
}

test.each(["src/kit", "src"])("a file is still watched after %s is removed and made again", async (replaced) => {
  const folder = folderWith({ [USED]: "1" });
  const { expectToSee } = watching(folder);
  await expectToSee(() => rmSync(join(folder, replaced), { recursive: true }));
  await expectToSee(() => mkdirSync(join(folder, "src/kit"), { recursive: true }));
  await expectToSee(() => writeTree(folder, { [USED]: "2" }));
  await expectToSee(() => writeTree(folder, { [USED]: "33" }));
});

test("a file is still watched after another folder takes the place of its own", async () => {
  const folder = folderWith({ [USED]: "1", "new/A.as": "2" });
  const { expectToSee } = watching(folder);
  await expectToSee(() => {
    renameSync(join(folder, "src/kit"), join(folder, "old"));
    renameSync(join(folder, "new"), join(folder, "src/kit"));
  });
  await expectToSee(() => writeTree(folder, { [USED]: "33" }));
});

test("a save while the first port runs is a change, and one before it is not", async () => {
  const folder = folderWith({ [USED]: "1" });
  const [before, during] = [watching(folder), watching(folder)];
  before.port(Date.now() + 60_000);
  during.port(Date.now() - 60_000);
  await vi.waitFor(() => expect(during.onChange).toHaveBeenCalled(), 10_000);
  expect(before.onChange).not.toHaveBeenCalled();
});
