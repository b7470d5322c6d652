// The server keeps the link, so it is the same on all of the DM's devices.
import { draft } from "@/browser/drafts";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { DiscordLink, DiscordStatus } from "@/protocol";
import { link } from "./link";

/** When this tab was opened, by the server's clock. What came before is the past, and is not posted. */
export const openedAt = draft("discord-opened", 0);

/** Why posting has stopped. It is set once, and stays until a message gets through. */
export const trouble = draft<{ text: string; read?: boolean } | null>("discord-trouble", null);

async function ask(method: "GET" | "PUT" | "DELETE", body?: DiscordLink): Promise<void> {
  const status = await http<DiscordStatus>(method, campaignUrl("api/discord"), body);
  openedAt.value ||= status.now;
  link.value = status.link;
}

export const loadLink = (): Promise<void> => ask("GET");
export const saveLink = (changed: DiscordLink): Promise<void> => ask("PUT", changed);
export const forgetLink = (): Promise<void> => ask("DELETE");
