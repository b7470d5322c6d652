import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { characterById, dealsHands, myCharacters, playsRealCards } from "@/store/game";
import { isDm, view } from "@/store/view";
import { A_CARD_FOR, couldLend } from "./loans";

const AskAnyway = lazy(async () => (await import("./Asking")).AskAnyway);
const AskForLack = lazy(async () => (await import("./Asking")).AskForLack);
const Asked = lazy(async () => (await import("./Asking")).Asked);
const LenderPrompts = lazy(async () => (await import("./Lending")).LenderPrompts);
const LoansOnTable = lazy(async () => (await import("./Lending")).LoansOnTable);
const NameLender = lazy(async () => (await import("./NameLender")).NameLender);

const mayAsk = () => view.settings.lending === "on" && dealsHands();
const isAsked = () => view.loans.length > 0;

function Status() {
  const [loan] = view.loans;
  if (!loan) return null;
  const asker = characterById(loan.character)?.name;
  return (
    <span>
      {loan.lent ? `Waiting for ${asker} to lay the cards` : `${asker} asks for ${A_CARD_FOR[loan.corner]}`}
    </span>
  );
}

export const feature: Feature = {
  slots: {
    "hand.aimed": [
      { component: Asked, order: 10, when: isAsked },
      { component: AskForLack, order: 60, when: mayAsk },
    ],
    "hand.foot": [{ component: AskAnyway, when: mayAsk }],
    "builder.hints": [
      { component: NameLender, order: 60, when: () => view.settings.lending === "on" && playsRealCards() },
    ],
    "character.prompt": [
      {
        component: LenderPrompts,
        order: 2,
        when: () => isAsked() || view.casts.some(({ lender }) => lender),
      },
    ],
    stage: [{ component: LoansOnTable, order: 9, when: isAsked }],
    "bar.status": [{ component: Status, order: 11, when: isAsked }],
  },
  inPlay: isAsked,
  waits: () =>
    view.loans.flatMap((loan) =>
      (isDm() ? [] : myCharacters())
        .filter((mine) => couldLend(loan, mine).length > 0)
        .map((mine) => ({
          id: loan.id,
          text: `Lend ${characterById(loan.character)?.name} a card?`,
          character: mine.id,
          onStage: true,
        })),
    ),
  beginsPlay: ["loan.asked"],
};
