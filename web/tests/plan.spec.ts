import { UserError } from "../src/files";
import type { Contents } from "../src/install/device";
import { planInstall } from "../src/install/plan";
import { fetchRelease } from "../src/install/release";
import { expect, test } from "./support/fixtures";
import { python, site } from "./support/python";

type Case = Omit<Contents, "files"> & {
  files: [string, { size: number; sha256: string }][];
  expected: object | null;
};

for (const board of ["sprig", "thumby_color"]) {
  test(`the page plans an install for ${board} as the command does`, async ({ server }) => {
    const { fetch } = globalThis;
    globalThis.fetch = (url) => fetch(new URL(url as string, server.url));
    const release = await fetchRelease(site.boards.find(({ id }) => id === board)?.release ?? "");
    globalThis.fetch = fetch;

    const cases = JSON.parse(python("-m", "web.tests.support.plans", board)) as Case[];
    expect(new Set(cases.map(({ expected }) => expected === null)).size).toBe(2);
    for (const { expected, files, ...rest } of cases) {
      const plan = () => planInstall(release, { ...rest, files: new Map(files) });
      if (expected)
        expect({ ...plan(), copy: plan().copy.map(({ path }) => path) }).toEqual(expected);
      else expect(plan).toThrow(UserError);
    }

    const files = new Map([[`${release.addedModes}/tide.py`, { size: 900, sha256: "0" }]]);
    const withAMode = { blockSize: 4096, freeBlocks: 300, top: [], folders: [], files };
    expect(() => planInstall(release, withAMode)).toThrow(/modes of your own \(tide.py\)/);
  });
}
