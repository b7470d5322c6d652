// Talk lives in the chronicle, which a phone seldom has on screen. So it is also brought to the reader.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onEvent } from "@/store/events";
import { useSeeing } from "@/store/unseen";
import { myRole, mySeat } from "@/store/view";
import { toast } from "@/ui/notices";
import { secretsHidden } from "@/ui/Secret";

const LONGEST_TOAST = 140;

const chroniclesShown = signal(0);

export const chronicleInSight = (): boolean => chroniclesShown.peek() > 0;

/** For a component that is mounted wherever the chronicle is. */
export function useReadingTalk(): void {
  // A chronicle on a shared screen leaves whispers out.
  useSeeing(secretsHidden.value ? undefined : "whispers");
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
