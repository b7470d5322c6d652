import { Rename } from "@/forms/Rename";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { playsRealCards, playsWithHands } from "@/store/game";
import { view } from "@/store/view";
import { Setting } from "./Setting";
import "./settings.css";

export function SettingsPage() {
  return (
    <>
      <section class="panel stack settings">
        <h2>The campaign</h2>
        <Rename
          label="Campaign name"
          name={view.campaign.name}
          onRename={(name) => send({ type: "campaign.rename", name })}
        />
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
        <Setting
          name="numbering"
          label="Numbering"
          options={{
            marseille: ["Marseille", "Justice is VIII and Strength is XI."],
            waite: ["Waite", "Strength is VIII and Justice is XI, as in most modern decks."],
          }}
        />
      </section>
      <Slot of="settings" />
    </>
  );
}
