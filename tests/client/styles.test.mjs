// All stylesheets end up in one, so a class name belongs to the whole client.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { source } from "../../client-web/build/paths.mjs";

const read = (ending) =>
  readdirSync(source, { recursive: true })
    .filter((path) => ending.test(path))
    .map((path) => ({ path, text: readFileSync(join(source, path), "utf8") }));

const definitions = read(/\.css$/).flatMap(({ path, text }) =>
  [...new Set(text.match(/(?<=^\.)[\w-]+(?= \{|,$)/gm))].map((name) => ({ name, path })),
);

test("no class is defined by two stylesheets", () => {
  assert(definitions.length > 100);
  const clashes = definitions.filter((one) =>
    definitions.some((other) => other !== one && other.name === one.name),
  );
  assert.deepEqual(clashes, []);
});

test("every class that is defined is used", () => {
  const code = read(/\.tsx?$/)
    .map(({ text }) => text)
    .join("\n");
  const words = new Set(code.match(/[\w-]+/g));
  const stems = code.match(/[\w-]+-(?=\$\{)/g);
  const unused = definitions.filter(
    ({ name }) => !words.has(name) && !stems.some((stem) => name.startsWith(stem)),
  );
  assert.deepEqual(unused, []);
});
