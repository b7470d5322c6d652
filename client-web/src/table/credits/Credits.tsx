import type { ComponentChildren } from "preact";
import { view } from "@/store/view";

function Credit({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack tight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const Link = ({ to, children }: { to: string; children?: ComponentChildren }) => (
  <a href={to} target="_blank" rel="noreferrer">
    {children ?? to}
  </a>
);

function MagicCredits() {
  return (
    <Credit title="Dungeons & Decks">
      <p>
        Tarot spellcasting for fifth edition, by Sad Press Games. Each campaign's spell list is made by
        Asterism and is not the author's.
      </p>
    </Credit>
  );
}

export function Credits() {
  const hasMagic = view.settings.magic !== "off";
  return (
    <>
      {hasMagic && <MagicCredits />}
      <Credit title={hasMagic ? "Spells and monsters" : "Monsters"}>
        <p>
          This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of
          the Coast LLC and available at{" "}
          <Link to="https://dnd.wizards.com/resources/systems-reference-document" />. The SRD 5.1 is licensed
          under the Creative Commons Attribution 4.0 International License available at{" "}
          <Link to="https://creativecommons.org/licenses/by/4.0/legalcode" />.
        </p>
        <p>
          That material was changed: of each monster we keep only its name and numbers.
          {hasMagic && " Of each spell we keep the facts, and describe it in our own words."}
        </p>
      </Credit>
      <Credit title="Tarot Blackjack">
        <p>
          Tests follow{" "}
          <Link to="https://technicolordrake.bearblog.dev/new-years-resolution-tarot-blackjack/">
            this game from the blog Technicolor Dream Drake
          </Link>
          .
        </p>
      </Credit>
      <Credit title="Figures and type">
        <p>
          The figures on the cards and the icons are by Caro Asercion, Delapouite, Lorc, Skoll and the other
          artists of <Link to="https://game-icons.net">game-icons.net</Link>, under{" "}
          <Link to="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>, recoloured and framed.
        </p>
        <p>
          Cinzel is by Natanael Gama and Alegreya Sans by Juan Pablo del Peral, both under the SIL Open Font
          License 1.1.
        </p>
      </Credit>
      <Credit title="Asterism">
        <p>Free software under the MIT licence. The rules' authors have no part in it.</p>
      </Credit>
    </>
  );
}
