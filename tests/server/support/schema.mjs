// Holds the server's real traffic to protocol/schema.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";

export const schema = JSON.parse(
  readFileSync(new URL("../../../protocol/schema.json", import.meta.url), "utf8"),
);
const ajv = new Ajv({ strict: false, code: { optimize: false }, inlineRefs: false }).addSchema(
  schema,
  "protocol",
);

function check(definition, value) {
  const validate = ajv.getSchema(`protocol#/$defs/${definition}`);
  assert(validate, `the schema has no ${definition}`);
  if (!validate(value)) {
    assert.fail(
      `not a ${definition}: ${JSON.stringify(value)}\n${ajv.errorsText(validate.errors.slice(-5))}`,
    );
  }
}

export const checkFrame = (frame) => check("ServerFrame", frame);

/** What each route answers with, by the end of its path. */
const answers = [
  [/^\/healthz$/, "Health"],
  [/\/api\/server$/, "ServerInfo"],
  [/\/api\/host(\/wifi|\/tunnel|\/restore)?$/, "HostStatus"],
  [/\/api\/host\/data$/, "HostedData"],
  [/\/api\/dm-link$/, "DmLink"],
  [/\/api\/campaigns(\/import)?$/, "CampaignMade"],
  [/\/api\/invitation$/, "Invitation"],
  [/\/api\/claims$/, "ClaimMade"],
  [/\/api\/claims\/[^/]+$/, "ClaimStatus"],
  [/\/api\/(seats|keys|seats\/[^/]+\/key)$/, "SeatMade"],
  [/\/api\/login$/, "LoggedIn"],
  [/\/api\/session$/, "Session"],
  [/\/api\/invites(\/\w+)?$/, "Invites"],
  [/^\/c\/.*\/api\/storage$/, "CampaignStorage"],
  [/\/api\/storage(\/backup)?$/, "StorageStatus"],
  [/\/api\/space$/, "CampaignSpace"],
  [/\/api\/repair$/, "RepairOptions"],
  [/\/api\/discord$/, "DiscordStatus"],
  [/\/api\/discord\/news$/, "DiscordNews"],
  [/\/api\/art$/, "ArtList"],
  [/\/api\/(spell-list|catalogue|test-deck|test-deck\/preview)$/, "SheetBody"],
];

export function checkBody(url, sent, { status, json }) {
  const [path] = url.split("?");
  const refusedSheet = status === 422 && /\/(spell-list|catalogue|test-deck|test-deck\/preview)$/.test(path);
  if (status >= 400) return check(refusedSheet ? "ImportReport" : "HttpError", json);
  if (path.endsWith("/api/query")) return check(`Answers/properties/${JSON.parse(sent).type}`, json);
  const known = answers.find(([pattern]) => pattern.test(path));
  assert(known, `say in support/schema.mjs what ${path} answers with`);
  check(known[1], json);
}

const resolved = (node) => (node.$ref ? resolved(schema.$defs[node.$ref.split("/").pop()]) : node);

/** The least value that fits a schema. */
function sampleOf(reference) {
  const node = resolved(reference);
  if (node.anyOf) return sampleOf(node.anyOf[0]);
  if (node.type === "object")
    return Object.fromEntries((node.required ?? []).map((name) => [name, sampleOf(node.properties[name])]));
  const plain = { string: "a", integer: 1, number: 1, boolean: false, array: [] };
  return node.const ?? node.enum?.[0] ?? plain[node.type];
}

/** Each "Command" or "Query": its `type`, the least role `who` may send it, and a well-formed `sample`. */
export function requestsOf(definition) {
  return schema.$defs[definition].anyOf.map(resolved).map((node) => ({
    type: node.properties.type.const,
    who: node.$comment.replace("who: ", ""),
    sample: sampleOf(node),
  }));
}

export const typesOf = (definition) => requestsOf(definition).map(({ type }) => type);
