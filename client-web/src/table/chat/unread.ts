// Talk lives in the chronicle, which a phone seldom has on screen. So it is also brought to the reader.

import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { bookmark } from "@/browser/drafts";
import { onEvent } from "@/store/events";
import { timeline } from "@/store/news";
import { myRole, mySeat } from "@/store/view";
import { toast } from "@/ui/notices";
import { secretsHidden } from "@/ui/Secret";

const LONGEST_TOAST = 140;

/** When the latest whisper to this seat was sent, and the latest that was on the screen. */
const lastWhisper = bookmark("last-whisper", 0);
const lastRead = bookmark("last-read-whisper", 0);

const chroniclesShown = signal(0);

export const chronicleInSight = (): boolean => chroniclesShown.peek() > 0;

export const unreadWhisper = computed(() => lastWhisper.value > lastRead.value);

effect(() => {
  const whisper = timeline.lines.value?.events.find(
    (event) => event.type === "chat.said" && event.to === mySeat(),
  );
  if (whisper) lastWhisper.value = whisper.at;
  // A chronicle on a shared screen leaves whispers out.
  if (chroniclesShown.value > 0 && !secretsHidden.value) lastRead.value = lastWhisper.peek();
});

/** For a component that is mounted wherever the chronicle is. */
export function useReadingTalk(): void {
  useEffect(() => {
    chroniclesShown.value++;
    return () => {
      chroniclesShown.value--;
    };
  }, []);
}

onEvent((event) => {
  if (event.type !== "chat.said" && event.type !== "dice.rolled") return;
  if (event.seat === mySeat() || chronicleInSight() || myRole() === "spectator") return;
  const whispered = event.type === "chat.said" && event.to !== undefined;
  if (secretsHidden.value && (whispered || (event.type === "dice.rolled" && event.secret))) return;
  const letters = [...event.text];
  toast(letters.length > LONGEST_TOAST ? `${letters.slice(0, LONGEST_TOAST).join("")}…` : event.text);
});
