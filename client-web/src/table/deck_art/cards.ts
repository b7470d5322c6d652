import { facesOf, isStandard, STANDARD_PLAN } from "@/cards/plan";
import type { CardFace } from "@/protocol";
import { view } from "@/store/view";

/** The cards that the campaign's test decks add, each once. */
export function newCards(): CardFace[] {
  const faces = view.deck_plans.flatMap(({ plan }) => facesOf(plan).filter(({ card }) => !isStandard(card)));
  return [...new Map(faces.map((face) => [face.card, face])).values()];
}

/** All that can take a picture. */
export const everyCard = (): CardFace[] => [...facesOf(STANDARD_PLAN), ...newCards()];
