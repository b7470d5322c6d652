import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Checkbox, Form, TextField } from "@/forms/fields";
import type { Settings } from "@/protocol";
import { limits } from "@/protocol/constants";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { createCampaign, logIn } from "./seating";

const GAMES = [
  { value: "hands", label: "Tarot magic", hint: "Casters hold a hand and lay three cards for a spell." },
  { value: "artifacts", label: "Artifacts", hint: "Cards are treasure: anyone can use one, once." },
  { value: "off", label: "Tarot Blackjack", hint: "Draw a card in place of a die, in any roll-under game." },
  { value: "both", label: "All of it", hint: "Hands, artifacts and tests at one table." },
] as const;

const CARDS = [
  { value: "dealt", label: "The app deals" },
  {
    value: "real",
    label: "We use our own",
    hint: "You hold a real tarot deck, and say what was laid or drawn.",
  },
] as const;

const PACES = [
  {
    value: "published",
    label: "As published",
    hint: "Cards are scarce: in a fight, a caster can lay a spell on about one turn in three.",
  },
  {
    value: "weekly",
    label: "For a weekly game",
    hint: "Our house rules: casters gather new cards in a fight, lend to each other and master cantrips.",
  },
] as const;

const WEEKLY = {
  fulcrum_guarantee: "on",
  gathering: "on",
  lending: "on",
  mastery: "on",
  party_cap: "on",
} as const;

export function NewCampaign() {
  const [name, setName] = useState("");
  const [magic, setMagic] = useState<Settings["magic"]>("hands");
  const [pace, setPace] = useState<(typeof PACES)[number]["value"]>("published");
  const [guarantee, setGuarantee] = useState(false);
  const [cards, setCards] = useState<Settings["cards"]>("dealt");
  const hands = magic === "hands" || magic === "both";

  async function create() {
    const made = await createCampaign(name, {
      magic,
      cards,
      tests: magic === "off" || magic === "both" ? "on" : "off",
      fulcrum_guarantee: hands && guarantee ? "on" : "off",
      ...(hands && pace === "weekly" && WEEKLY),
    });
    location.assign(await logIn(made.campaign, made.key));
  }

  return (
    <section class="panel stack">
      <h2>Start a campaign</h2>
      <Form onSubmit={() => create().catch(toastError)}>
        <TextField
          label="Campaign name"
          placeholder="The Sunken Choir"
          value={name}
          onChange={setName}
          maxLength={limits.name}
          required
        />
        <Choice label="Game" tiles options={GAMES} value={magic} onChange={setMagic} />
        <Choice label="Cards" options={CARDS} value={cards} onChange={setCards} />
        {hands && <Choice label="Rules" tiles options={PACES} value={pace} onChange={setPace} />}
        {hands && cards === "dealt" && pace === "published" && (
          <Checkbox
            label="Guarantee a fulcrum"
            hint="Every spell needs one of the twelve highest majors, and one new hand in four has none."
            value={guarantee}
            onChange={setGuarantee}
          />
        )}
        <Button kind="gold" wide submit>
          Open the table
        </Button>
      </Form>
    </section>
  );
}
