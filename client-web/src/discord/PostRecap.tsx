import { THE_PUBLIC } from "@/net/address";
import type { DiscordLink, View } from "@/protocol";
import type { Slots } from "@/shell/feature";
import { query } from "@/store/queries";
import { dateOf, storyOf, storyTypes } from "@/table/evenings/recap";
import { Button } from "@/ui/Button";
import { toast, toastError } from "@/ui/notices";
import { link } from "./link";
import { packed, plain } from "./text";
import { post } from "./webhook";

/** It asks afresh, as a spectator, and takes no word from the dialog that the DM is reading. */
async function postRecap(channel: DiscordLink, before?: string): Promise<void> {
  const { events, began, ended } = await query({
    type: "evening",
    before,
    types: storyTypes(),
    as: THE_PUBLIC,
  });
  const { shared } = await query({ type: "evening.notes", began, ended, as: THE_PUBLIC });
  const view = (await query({ type: "view", as: THE_PUBLIC })) as View;
  const lines = [
    ...shared.split("\n").map(plain),
    ...storyOf(events, view).map((line) => `- ${plain(line)}`),
  ];
  if (!lines.some(Boolean)) return toast("There is nothing to tell of that evening.");
  const title = `**${plain(view.campaign.name)}, ${dateOf(began)}**`;
  for (const content of packed([title, ...lines])) await post(channel, { content });
  toast("Posted.");
}

export function PostRecap({ before }: Slots["recap.actions"]) {
  const channel = link.value;
  if (!channel) return null;
  return <Button onClick={() => postRecap(channel, before).catch(toastError)}>Post to Discord</Button>;
}
