import { Question } from "@/table/settings/Question";
import { Setting } from "@/table/settings/Setting";
import { OwnDeck } from "./OwnDeck";

export function CardSettings() {
  return (
    <Question asked="How do the cards look?" covers="Numbering, pictures of your own deck">
      <Setting
        name="numbering"
        label="Numbering"
        options={{
          marseille: ["Marseille", "Justice is VIII and Strength is XI."],
          waite: ["Waite", "Strength is VIII and Justice is XI, as in most modern decks."],
        }}
      />
      <OwnDeck />
    </Question>
  );
}
