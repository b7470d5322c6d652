import { useDesktop } from "@/browser/useMedia";
import { Tabs } from "@/forms/Tabs";
import type { Character } from "@/protocol";
import { Guard } from "@/shell/Guard";
import { forDm } from "@/shell/lazy";
import { tabsOf } from "@/shell/registry";
import { goTo } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { owns } from "@/store/game";
import { isNew, useSeeing } from "@/store/unseen";
import { isDm } from "@/store/view";
import { ChronicleColumn } from "@/table/chronicle/Chronicle";
import { Button } from "@/ui/Button";
import { Secret } from "@/ui/Secret";
import { CharacterForm } from "./CharacterForm";
import { playable, shownCharacter, shownTab } from "./shown";
import "./characters.css";

const NewCharacter = forDm(async () => (await import("./NewCharacter")).NewCharacter);

/** A player's own characters, or for the DM, anyone's. */
export function CharacterPage() {
  const desktop = useDesktop();
  const all = playable();
  const character = shownCharacter();
  return (
    <div class="character-page">
      <div class="stack">
        {character && (isDm() || all.length > 1) && (
          <div class="row character-chips">
            {all.map(({ id, name }) => (
              <Button
                key={id}
                kind="chip"
                pressed={id === character.id}
                onClick={() => goTo("character", id)}
              >
                {name}
              </Button>
            ))}
            <NewCharacter />
          </div>
        )}
        {!character ? (
          <FirstCharacter />
        ) : isDm() ? (
          <Secret title={`You are acting for ${character.name}`}>
            <CharacterTabs key={character.id} character={character} />
          </Secret>
        ) : (
          <CharacterTabs key={character.id} character={character} />
        )}
      </div>
      {desktop && <ChronicleColumn />}
    </div>
  );
}

function FirstCharacter() {
  return (
    <>
      <h2 class="character-name">{isDm() ? "Make a character" : "Who are you playing?"}</h2>
      {isDm() && (
        <p class="muted">
          Players make their own as they join. Here you can make an NPC, or one for a friend.
        </p>
      )}
      <CharacterForm onDone={() => scrollTo(0, 0)} />
    </>
  );
}

function CharacterTabs({ character }: { character: Character }) {
  const tabs = tabsOf(character);
  const tab = shownTab(character);
  const own = owns(character) && !isDm();
  useSeeing(own ? tab?.shelf : undefined);
  if (!tab) return null;
  return (
    <>
      <div class="prompts">
        <Slot of="character.prompt" character={character} />
      </div>
      {tabs.length > 1 && (
        <Tabs
          label={character.name}
          options={tabs.map(({ id, title, waiting, shelf }) => ({
            value: id,
            label: title,
            waiting: waiting?.(character),
            hasNew: own && isNew(shelf),
          }))}
          value={tab.id}
          onChange={(id) => goTo("character", character.id, id)}
        />
      )}
      <Guard key={tab.id}>
        <tab.component character={character} />
      </Guard>
    </>
  );
}
