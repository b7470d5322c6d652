// One message to Discord.
import { Refusal } from "@/net/http";
import { addressOf, type Webhook } from "./address";
import type { Message } from "./messages";
import { inWords, pictureOf } from "./picture";

const SUPPRESS_EMBEDS = 1 << 2;
const NEEDS_THREAD = 220_001;
const ANSWER_WITHIN_MS = 20_000;

async function formOf({ content, spread }: Message): Promise<FormData> {
  // The words matter more than their picture.
  const picture = spread && (await pictureOf(spread).catch(() => undefined));
  const attachments = picture && [{ id: 0, filename: "cards.png", description: inWords(spread) }];
  const form = new FormData();
  const payload = { content, attachments, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  form.set("payload_json", JSON.stringify(payload));
  if (picture) form.set("files[0]", picture, "cards.png");
  return form;
}

function refusalFor(status: number, code?: number): Refusal {
  if (status === 401 || status === 404)
    return new Refusal("gone", "Discord knows no such webhook: it or its channel may have been deleted.");
  if (code === NEEDS_THREAD)
    return new Refusal("refused", "That is a forum’s webhook. Make one for a text channel.");
  return new Refusal("refused", `Discord did not take the message (error ${status}).`);
}

/** Throws a Refusal. Only a 429 is tried again: after any other failure, the message may have arrived. */
export async function post(webhook: Webhook, message: Message): Promise<void> {
  const body = await formOf(message);
  for (;;) {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(addressOf(webhook), { method: "POST", body, signal, referrer: "" }).catch(
      () => {
        throw new Refusal(
          "offline",
          "Discord can’t be reached. It may be down, or blocked by a browser add-on.",
        );
      },
    );
    if (response.ok) return;
    const { code, retry_after: seconds } = await response.json().catch(() => ({}));
    if (response.status !== 429 || typeof seconds !== "number") throw refusalFor(response.status, code);
    await new Promise((again) => setTimeout(again, seconds * 1000));
  }
}
