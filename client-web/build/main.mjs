// Builds the client: node client-web/build/main.mjs [--types-only] [--out DIR]
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { bundle } from "./bundle.mjs";
import { generateProtocolTypes } from "./generate.mjs";
import { root } from "./paths.mjs";

const { values } = parseArgs({ options: { "types-only": { type: "boolean" }, out: { type: "string" } } });

await generateProtocolTypes();
if (!values["types-only"]) await bundle(resolve(values.out ?? join(root, "build/client")));
