import icon from "icon:card-random";
import { useState } from "preact/hooks";
import { cardArt, theCard } from "@/cards/deck";
import { isStandard, nameOf } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import { DropZone, FileButton } from "@/files/DropZone";
import { Progress, type Step } from "@/files/Progress";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { messageOf, toastError } from "@/ui/notices";
import { counted } from "@/ui/words";
import { newCards } from "./cards";
import { Matches } from "./Matches";
import { type Batch, prepare } from "./pictures";

/** The settings section in which the DM gives the cards the group's own pictures. */
export function OwnDeck() {
  const [step, setStep] = useState<Step>();
  const [error, setError] = useState<string>();
  const [batch, setBatch] = useState<Batch>();
  const pictured = Object.keys(cardArt.value);
  const faces = newCards();

  async function take(files: File[]) {
    setError(undefined);
    await prepare(files, setStep).then(setBatch, (problem) => setError(messageOf(problem)));
    setStep(undefined);
  }

  function finish() {
    for (const { url } of batch?.pictures ?? []) URL.revokeObjectURL(url);
    setBatch(undefined);
  }

  return (
    <section class="stack" aria-label="Your own deck">
      <p class="muted">
        Play with scans or drawings of your own. Pictures are matched to cards by their file names, and only
        this campaign’s seats can see them. A card without one keeps its built-in face.
      </p>
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
      {step ? (
        <Progress {...step} />
      ) : (
        <DropZone icon={icon} text="Drop a folder or a zip of card pictures here" onFiles={take}>
          <FileButton takes="folder" onFiles={take}>
            Choose a folder
          </FileButton>
          <FileButton takes="files" accept="application/zip,image/*" onFiles={take}>
            Choose a zip or pictures
          </FileButton>
        </DropZone>
      )}
      {pictured.length > 0 && (
        <details>
          <summary>Your pictures are on {counted(pictured.length, "card")}</summary>
          <div class="stack">
            <div class="card-grid">
              {pictured.map((card) => (
                <button
                  key={card}
                  type="button"
                  class="card-button"
                  aria-label={`Remove the picture of ${nameOf(card, faces)}`}
                  onClick={() => remove([card], isStandard(card) ? theCard(card) : nameOf(card, faces))}
                >
                  <TestCard card={card} faces={faces} />
                </button>
              ))}
            </div>
            <Button onClick={() => remove(pictured, "every card")}>Go back to the built-in deck</Button>
          </div>
        </details>
      )}
      {batch && <Matches batch={batch} onClose={finish} />}
    </section>
  );
}

async function remove(cards: string[], which: string): Promise<void> {
  const body = `This removes your picture from ${which}, and brings back the built-in face.`;
  if (!(await confirm({ title: "Use the built-in face?", body, action: "Remove", danger: true }))) return;
  try {
    for (const card of cards) await http("DELETE", campaignUrl(`api/art/${card}`));
  } catch (error) {
    toastError(error);
  }
}
