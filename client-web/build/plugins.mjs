import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { source } from "./paths.mjs";

const require = createRequire(import.meta.url);

/** `import list from "all:features"` gives what each feature.tsx exports: adding or deleting one edits no list. */
export const features = {
  name: "features",
  setup(bundler) {
    bundler.onResolve({ filter: /^all:features$/ }, ({ path }) => ({ path, namespace: "features" }));
    bundler.onLoad({ filter: /./, namespace: "features" }, async () => {
      const files = await readdir(source, { recursive: true });
      const found = files.filter((path) => basename(path) === "feature.tsx").sort();
      const lines = [
        ...found.map(
          (path, at) => `import { feature as f${at} } from ${JSON.stringify(join(source, path))};`,
        ),
        `export default [${found.map((_, at) => `f${at}`)}];`,
      ];
      return { contents: lines.join("\n"), resolveDir: source };
    });
  },
};

/**
 * esbuild makes a chunk for each set of entry points that share code, and so cuts what every page needs into
 * dozens. Once every lazy part imports the entry too, all of that is shared by all of them: one chunk.
 */
export const oneSharedChunk = (entry) => ({
  name: "one-shared-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(source, found.path), errors: found.errors, namespace: "lazy" };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import ${JSON.stringify(entry)}; export * from ${JSON.stringify(join(source, path))};`,
      resolveDir: source,
    }));
  },
});

/** `import path from "icon:campfire"` gives that game icon's outline, so only the icons used are bundled. */
export const icons = {
  name: "icons",
  setup(bundler) {
    const { icons: known } = require("@iconify-json/game-icons/icons.json");
    bundler.onResolve({ filter: /^icon:/ }, ({ path }) => ({ path: path.slice(5), namespace: "icon" }));
    bundler.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => {
      if (!known[path]) return { errors: [{ text: `There is no game icon named ${path}.` }] };
      const outlines = [...known[path].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      return { contents: outlines.join("M0 0"), loader: "text" };
    });
  },
};

/** A `.dm.css` file travels in the script that imports it, and so stays out of the stylesheet that all pages load. */
export const dmStyles = (options) => ({
  name: "dm-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.dm\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...options, entryPoints: [path] });
      return {
        contents: `import { addStyles } from ${JSON.stringify(join(source, "browser/addStyles.ts"))};
                   addStyles(${JSON.stringify(outputFiles[0].text)});`,
        loader: "js",
      };
    });
  },
});

/** Every browser that runs the client reads WOFF2, so the older copies would only swell the binary. */
export const woff2Only = {
  name: "woff2-only",
  setup(bundler) {
    bundler.onLoad({ filter: /@fontsource.*\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/, url\([^)]+\.woff\) format\('woff'\)/g, ""),
      loader: "css",
    }));
  },
};

/** `import url from "./reader.ts?worker"` bundles that file apart and gives the address for `new Worker`. */
export const workers = (options) => ({
  name: "workers",
  setup(bundler) {
    bundler.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?worker", "")),
      namespace: "worker-address",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker-address" }, ({ path }) => ({
      contents: `import file from ${JSON.stringify(`worker:${path}`)};
                 export default new URL(file, import.meta.url).href;`,
    }));
    bundler.onResolve({ filter: /^worker:/ }, ({ path }) => ({
      path: basename(path).replace(/(\.ts)?$/, ".js"),
      namespace: "worker",
      pluginData: path.replace("worker:", ""),
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ pluginData }) => {
      const { outputFiles } = await build({ ...options, entryPoints: [pluginData], format: "iife" });
      return { contents: outputFiles[0].contents, loader: "file" };
    });
  },
});
