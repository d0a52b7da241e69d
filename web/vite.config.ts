import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, transformWithOxc, type Plugin } from "vite";
import type { Site } from "./src/site.ts";

// `python -m tools.web` writes build/web.
const site = JSON.parse(readFileSync("../build/web/site.json", "utf8")) as Site;

/** Emits the service worker with the list of files that the page needs to start offline. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    enforce: "post",
    async generateBundle(_options, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files = [...assets.sort(), site.firmware, site.boards[0].themes];
      const hash = createHash("sha256").update(files.join()).update(readFileSync("index.html"));
      const release = JSON.stringify({ id: hash.digest("hex").slice(0, 10), files });
      const path = "worker/service-worker.ts";
      const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
      const source = `const RELEASE = ${release};\n${code.replace("export {};", "")}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: "../build/web/public",
  define: { SITE: JSON.stringify(site) },
  plugins: [serviceWorker()],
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
