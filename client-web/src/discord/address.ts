import type { DiscordLink } from "@/protocol";

export type Webhook = Omit<DiscordLink, "posts">;

const PASTED =
  /^https:\/\/(?:ptb\.|canary\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(\d{1,20})\/([\w-]{1,200})\/?(?:\?(\S*))?$/i;
const CHANNEL = /^https:\/\/(?:ptb\.|canary\.)?(?:discord(?:app)?\.com\/(?:channels|invite)|discord\.gg)\//i;

/** The webhook at an address that was pasted, or a sentence on why there is none. */
export function readAddress(pasted: string): Webhook | string {
  const address = pasted.replace(/\p{Cf}/gu, "").replace(/^[\s<"'`]+|[\s>"'`]+$/g, "");
  if (CHANNEL.test(address)) return "That leads people to Discord. Use “Copy Webhook URL” instead.";
  const [, webhook, token, query] = PASTED.exec(address) ?? [];
  if (!webhook || !token) return "A webhook’s address looks like https://discord.com/api/webhooks/123…/abc…";
  const thread = new URLSearchParams(query).get("thread_id");
  if (thread === null) return { webhook, token };
  return /^\d{1,20}$/.test(thread)
    ? { webhook, token, thread }
    : "The thread_id at its end must be a number.";
}

/** The page's Content-Security-Policy names this path. Without a version, a 429 would count in milliseconds. */
export const addressOf = ({ webhook, token, thread }: Webhook): string =>
  `https://discord.com/api/v10/webhooks/${webhook}/${token}?wait=true${thread ? `&thread_id=${thread}` : ""}`;
