import { getHeapSpaceStatistics } from "node:v8";
import { Matrix3D, Vector3D } from "molehill";
import { expect, test } from "vitest";

const youngBytes = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;

test("pointAt makes no garbage once it is warm", async () => {
  const matrix = new Matrix3D();
  matrix.appendTranslation(0.5, 1.5, -2.5);
  const target = new Vector3D(3.1, -0.2, 7.3);
  const bytesPerCall = () => {
    const before = youngBytes();
    for (let call = 0; call < 10_000; call++) matrix.pointAt(target);
    return (youngBytes() - before) / 10_000;
  };
  // Reading the statistics makes a little garbage itself, and a collection would make the difference negative.
  await expect.poll(bytesPerCall, { interval: 1, timeout: 30_000 }).toSatisfy((bytes) => bytes >= 0 && bytes < 1);
});
