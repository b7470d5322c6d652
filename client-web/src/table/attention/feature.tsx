import { Checkbox } from "@/forms/fields";
import type { Feature } from "@/shell/feature";
import { myRole } from "@/store/view";
import { markOn, soundOn } from "./calling";
import { allowSound, chime } from "./chime";

function switchSound(on: boolean): void {
  soundOn.value = on;
  if (!on) return;
  allowSound();
  chime();
}

function Switches() {
  return (
    <section class="panel stack tight">
      <h2>When the table waits for you</h2>
      <Checkbox label="Play a chime" value={soundOn.value} onChange={switchSound} />
      <Checkbox label="Mark the tab's title" value={markOn.value} onChange={(on) => (markOn.value = on)} />
    </section>
  );
}

export const feature: Feature = {
  slots: { preferences: [{ component: Switches, when: () => myRole() !== "spectator" }] },
};
