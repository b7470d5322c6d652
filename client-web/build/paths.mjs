import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const client = join(root, "client-web");
export const source = join(client, "src");
export const generated = join(source, "generated");
