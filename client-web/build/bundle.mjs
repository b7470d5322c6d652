// Bundles the client into index.html and assets/, whose names carry a hash of their contents.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { client, root, source } from "./paths.mjs";
import { dmStyles, features, icons, oneSharedChunk, woff2Only, workers } from "./plugins.mjs";

/** In the order that a page runs them. Each imports the one before. */
const stages = ["lobby/visit.ts", "main.tsx", "app.tsx"].map((path) => join(source, path));

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  logLevel: "warning",
  target: ["es2022", "chrome105", "firefox115", "safari16"],
  // Otherwise it would be left to throw in the browsers that lack it.
  logOverride: { "unsupported-regexp": "error" },
  // They all have \p{…}, and lack only the newest Unicode's properties.
  supported: { "regexp-unicode-property-escapes": true },
};

export async function bundle(out) {
  const assets = join(out, "assets");
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: [...stages, join(client, "favicon.svg"), join(client, "preview.jpg")],
    outdir: assets,
    format: "esm",
    splitting: true,
    metafile: true,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy", ".jpg": "copy" },
    plugins: [dmStyles(common), features, icons, oneSharedChunk(stages.at(-1)), woff2Only, workers(common)],
  });
  const entries = stages.map((path) =>
    Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint && join(root, entryPoint) === path),
  );
  // An entry does nothing but import its chunks, so the page names those.
  const scripts = [...new Set(entries.flatMap(({ imports }) => imports.map(({ path }) => path)))];
  if (scripts.length !== stages.length) throw new Error(`A stage is no longer one script: ${scripts}.`);
  const strays = scripts
    .flatMap((script) => Object.keys(metafile.outputs[script].inputs))
    .filter((path) => path.endsWith(".dm.css"));
  if (strays.length > 0) throw new Error(`Players would load ${strays}. Make what imports it lazy.`);
  const styles = entries.at(-1).cssBundle;
  // The app's stylesheet already holds the rules of every other chunk.
  const files = outputFiles.filter(
    ({ path }) => !path.endsWith(".css") || basename(path) === basename(styles),
  );

  await rm(assets, { recursive: true, force: true });
  await mkdir(assets, { recursive: true });
  await Promise.all(files.map(writeAsset));
  await writeFile(join(out, "index.html"), await page(scripts, styles, files));
}

async function writeAsset({ path, contents }) {
  await writeFile(path, contents);
  if (/\.(woff2|jpg)$/.test(path)) return;
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  await writeFile(`${path}.br`, brotliCompressSync(contents, { params }));
}

/** Addresses are relative to <base>, which the server points at its root, under any path prefix. */
async function page([visit, main, app], styles, files) {
  const address = (path) => `assets/${basename(path)}`;
  const named = (pattern) => address(files.find(({ path }) => pattern.test(basename(path))).path);
  const tags = [
    `<meta property="og:image" content="${named(/^preview.*jpg$/)}">`,
    `<link rel="icon" href="${named(/^favicon/)}">`,
    `<script type="module" async src="${address(visit)}"></script>`,
    `<link rel="stylesheet" href="${address(styles)}">`,
    `<script type="module" src="${address(main)}" data-app="${address(app)}"></script>`,
  ];
  const template = await readFile(join(client, "index.html"), "utf8");
  return template.replace("<!-- assets -->", tags.join("\n    "));
}
