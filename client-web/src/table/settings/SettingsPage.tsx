import { Rename } from "@/forms/Rename";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { playsRealCards, playsWithHands } from "@/store/game";
import { view } from "@/store/view";
import { Question } from "./Question";
import { Setting } from "./Setting";

export function SettingsPage() {
  return (
    <>
      <Rename
        label="Campaign name"
        name={view.campaign.name}
        onRename={(name) => send({ type: "campaign.rename", name })}
      />
      <Question asked="What do we play?" covers="Tarot magic, Tarot Blackjack, real cards" open>
        <Setting
          name="magic"
          label="Tarot magic"
          options={{
            hands: ["Hands", "Casters hold a hand of cards and refill it at rests."],
            artifacts: ["Artifacts", "Cards are treasure in a satchel: anyone can use them, once."],
            both: ["Both", "Casters hold hands, and anyone can carry artifacts."],
            off: ["Off", "The table plays Tarot Blackjack alone."],
          }}
        />
        <Slot of="settings.games" />
        <Setting
          name="cards"
          label="Cards"
          warning={
            playsWithHands() &&
            (playsRealCards()
              ? "Every caster is dealt a new hand. All that was learned is kept."
              : "The dealt hands are put away, and each caster draws from your own deck. All that was learned is kept.")
          }
          options={{
            dealt: ["The app deals", "Cards are drawn and held on the screen."],
            real: ["We use our own", "You hold a real deck, and say what was laid or drawn."],
          }}
        />
      </Question>
      <Slot of="settings" />
    </>
  );
}
