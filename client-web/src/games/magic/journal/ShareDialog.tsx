import type { Character } from "@/protocol";
import { seatById, visibleCharacters } from "@/store/game";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";

interface Sharing {
  title: string;
  /** What the others will get. */
  text: string;
  /** Characters who are not offered. */
  except: string[];
  /** Null is the whole party. It resolves to null if refused, which keeps the dialog open. */
  share: (friend: string | null) => Promise<unknown>;
}

const isPlayers = (character: Character): boolean => seatById(character.seat)?.role !== "dm";

function ShareDialog({ title, text, except, share, close }: Sharing & { close: () => void }) {
  const friends = visibleCharacters().filter(
    (each) => !except.includes(each.id) && !each.enemy && (isDm() || isPlayers(each)),
  );
  const choose = (friend: string | null) => async () => (await share(friend)) && close();
  return (
    <Dialog title={title} onClose={close}>
      <p class="muted">{text}</p>
      <Button kind="gold" wide onClick={choose(null)}>
        The whole party
      </Button>
      {friends.map(({ id, name }) => (
        <Button key={id} wide onClick={choose(id)}>
          Only <bdi>{name}</bdi>
        </Button>
      ))}
    </Dialog>
  );
}

/** Asks who should be told: the party, or one friend. */
export const askWhoToTell = (sharing: Sharing): void =>
  openDialog((close) => <ShareDialog {...sharing} close={close} />);
