// The tab's own events only say when to look. What it posts is what the server hands it: a spectator's news, each
// line to one tab only.
import { campaignUrl, THE_PUBLIC } from "@/net/address";
import { http, Refusal } from "@/net/http";
import type { DiscordLink, DiscordNews, GameEvent, PostKind } from "@/protocol";
import { onEvent } from "@/store/events";
import { query } from "@/store/queries";
import { welcomes } from "@/store/revisions";
import { stepOf } from "@/store/timeline";
import { messageOf } from "@/ui/notices";
import { link } from "./link";
import { isPicked, messagesOf } from "./messages";
import { forgetLink, loadLink, openedAt, trouble } from "./saved";
import { post } from "./webhook";

/** An undo is posted if what it takes back was. */
async function isWanted(event: GameEvent, posts: PostKind[]): Promise<boolean> {
  if (event.at < openedAt.peek()) return false;
  if (event.type !== "undone") return isPicked(event, posts);
  const { events } = await query({ type: "chronicle", before: stepOf(event), as: THE_PUBLIC });
  return events.some((earlier) => stepOf(earlier) === event.step && isPicked(earlier, posts));
}

async function report(failed: DiscordLink, error: unknown): Promise<void> {
  if (!(error instanceof Refusal && error.code === "gone")) {
    trouble.value ??= { text: `${messageOf(error)} Play goes on, and so will the posts once it answers.` };
    return;
  }
  // Discord bars those who keep calling a dead webhook. But the DM may have pasted a new one meanwhile.
  await loadLink();
  if (link.peek()?.token !== failed.token) return;
  trouble.value = { text: `${error.message} To go on posting, connect a new one under Settings.` };
  await forgetLink();
}

async function postNews(): Promise<void> {
  const { link: channel, events } = await http<DiscordNews>("POST", campaignUrl("api/discord/news"));
  if (!channel) return loadLink();
  const wanted = await Promise.all(events.map((event) => isWanted(event, channel.posts)));
  try {
    for (const message of messagesOf(events.filter((_, at) => wanted[at]))) {
      await post(channel, message);
      trouble.value = null;
    }
  } catch (error) {
    await report(channel, error);
  }
}

let asked = false;
let busy = false;

/** One round at a time, so that while Discord asks for a wait the news stays with the server, safe from a reload. */
async function look(): Promise<void> {
  asked = true;
  if (busy) return;
  busy = true;
  while (asked) {
    asked = false;
    // Our own server is out of reach, and its next welcome brings another look.
    await postNews().catch(() => {});
  }
  busy = false;
}

/** Returns the way to stop. */
export function keepPosting(): () => void {
  const stops = [onEvent(look), welcomes.subscribe(look)];
  return () => {
    for (const stop of stops) stop();
  };
}
