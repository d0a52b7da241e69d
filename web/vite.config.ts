import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { defineConfig, transformWithOxc, type Plugin } from "vite";
import type { Site } from "./src/site.ts";

// `python -m tools.web` writes build/web.
const site = JSON.parse(readFileSync("../build/web/site.json", "utf8")) as Site;

const sha256 = (content: Buffer) => createHash("sha256").update(content).digest("base64");

/** The interpreter is half of the download, and many hosts do not compress WebAssembly. */
function compressedWasm(): Plugin {
  return {
    name: "compressed-wasm",
    generateBundle(_options, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type !== "asset" || !name.endsWith(".wasm")) continue;
        const source = deflateSync(file.source, { level: 9 });
        Reflect.deleteProperty(bundle, name);
        this.emitFile({ type: "asset", fileName: `${name}.bin`, source });
      }
    },
  };
}

/** Writes the service worker with the list of files that the page needs to start offline. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    enforce: "post",
    async writeBundle({ dir = "" }, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files = [...assets.sort(), site.firmware, site.boards[0].themes];
      const themes = [...new Set(site.boards.map((board) => board.themes))];
      const hash = createHash("sha256").update([...files, ...themes].join());
      const id = hash.update(readFileSync("index.html")).digest("hex").slice(0, 10);
      const read = (file: string) => readFileSync(`${dir}/${file}`);
      const integrity = Object.fromEntries(
        [...files, ...themes].map((file) => [file, `sha256-${sha256(read(file))}`]),
      );
      const release = JSON.stringify({ id, files, themes, integrity });
      const path = "worker/service-worker.ts";
      const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
      const source = `const RELEASE = ${release};\n${code.replace("export {};", "")}`;
      writeFileSync(`${dir}/service-worker.js`, source);
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: "../build/web/public",
  define: { SITE: JSON.stringify(site) },
  plugins: [compressedWasm(), serviceWorker()],
  preview: { host: "127.0.0.1" },
  server: { host: "127.0.0.1" },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      // MicroPython imports these only under Node.js.
      external: ["node:module", "fs", "path", "url"],
    },
  },
});
