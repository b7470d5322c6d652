import { signal } from "@preact/signals";
import type { DiscordLink } from "@/protocol";

/** The channel that this campaign posts to. Only the DM's page learns it. */
export const link = signal<DiscordLink | undefined>(undefined);
