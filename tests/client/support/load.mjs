import { join } from "node:path";
import { build } from "esbuild";
import { source } from "../../../client-web/build/paths.mjs";
import { icons } from "../../../client-web/build/plugins.mjs";

/** Imports one of the client's modules, which must need no browser. */
export async function load(path) {
  const { outputFiles } = await build({
    entryPoints: [join(source, path)],
    bundle: true,
    write: false,
    format: "esm",
    loader: { ".css": "empty" },
    plugins: [icons],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
