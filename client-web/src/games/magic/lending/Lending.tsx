// A loan as the lender and the table see it.
import { Card, CardBack, CardButton } from "@/cards/Card";
import { theCard } from "@/cards/deck";
import { TriangleFrame } from "@/cards/Triangle";
import { lentIn } from "@/games/magic/casting/lent";
import { PendingCast } from "@/games/magic/casting/PendingCast";
import type { Character, LoanView } from "@/protocol";
import { send } from "@/store/commands";
import { actsFor, characterById, myCharacters } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { A_CARD_FOR, couldLend, decline } from "./loans";
import "./lending.css";

function Call({ loan }: { loan: LoanView }) {
  return (
    <>
      <b>{characterById(loan.character)?.name}</b> aims at <b>{loan.target}</b>
      {loan.lent ? "" : ` and asks for ${A_CARD_FOR[loan.corner]}`}.
    </>
  );
}

function Offer({ loan, lender, withCall }: { loan: LoanView; lender: Character; withCall?: boolean }) {
  const about = { character: lender.id, loan: loan.id };
  if (loan.lent?.by === lender.id) {
    return (
      <div class="panel row">
        <p class="grow">
          {withCall && <Call loan={loan} />} You have lent {theCard(loan.lent.card)}.
        </p>
        <Button onClick={() => send({ type: "loan.withdraw", ...about })}>Take it back</Button>
      </div>
    );
  }
  const cards = couldLend(loan, lender);
  if (cards.length === 0) return null;
  return (
    <section class="panel stack tight lending-offer" aria-label="A friend asks for a card">
      <p>
        {withCall && <Call loan={loan} />} Tap a card to lend it: you will hear the spell, and the card burns
        with it.
      </p>
      <div class="row">
        {cards.map((card) => (
          <CardButton
            key={card}
            card={card}
            label={`Lend ${theCard(card)}`}
            onClick={() => send({ type: "loan.lend", ...about, card })}
          />
        ))}
        <Button kind="quiet" onClick={() => decline(loan, lender)}>
          Not this time
        </Button>
      </div>
    </section>
  );
}

/** On a caster's own page: what they could lend, and the casts that they have lent to. */
export function LenderPrompts({ character }: { character: Character }) {
  return (
    <>
      {view.loans.map((loan) => (
        <Offer key={loan.id} loan={loan} lender={character} withCall />
      ))}
      {view.casts
        .filter(({ lender }) => lender === character.id)
        .map((cast) => (
          <PendingCast key={cast.id} cast={cast} />
        ))}
    </>
  );
}

/** The asker's own two cards stay face down until they are laid. */
function LoanOnTable({ loan }: { loan: LoanView }) {
  const asked = loan.lent ? <Card card={loan.lent.card} /> : <span class="lending-gap" />;
  return (
    <section
      class="stack lending-table"
      aria-label={`${characterById(loan.character)?.name} asks for a card`}
    >
      <TriangleFrame
        lent={lentIn({ lender: loan.lent?.by, lent: loan.corner })}
        card={(corner) => (corner === loan.corner ? asked : <CardBack />)}
        caption={(corner) => corner}
      />
      <p class="centred">
        <Call loan={loan} />
      </p>
      {!isDm() && myCharacters().map((lender) => <Offer key={lender.id} loan={loan} lender={lender} />)}
      {actsFor(loan.character) && (
        <div class="row centred">
          <Button onClick={() => send({ type: "loan.withdraw", character: loan.character, loan: loan.id })}>
            Stop asking
          </Button>
        </div>
      )}
    </section>
  );
}

export function LoansOnTable() {
  return (
    <>
      {view.loans.map((loan) => (
        <LoanOnTable key={loan.id} loan={loan} />
      ))}
    </>
  );
}
