import diceIcon from "icon:rolling-dices";
import { draft } from "@/browser/drafts";
import { useMedia } from "@/browser/useMedia";
import { Form } from "@/forms/fields";
import { TextInput } from "@/forms/TextInput";
import { asSeat } from "@/net/address";
import { limits } from "@/protocol/constants";
import { lazy } from "@/shell/lazy";
import { send } from "@/store/commands";
import { isDm, myRole, mySeat, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { openDialog } from "@/ui/Dialog";
import { toast } from "@/ui/notices";
import { type Addressee, commandFor, isCommand } from "./typed";
import { useReadingTalk } from "./unread";
import "./talk.css";

const DiceDialog = lazy(async () => (await import("./DiceDialog")).DiceDialog);

const MOST_ROWS = 6;

const line = draft("chat-line", "");
const listener = draft("chat-listener", "");

function addressees(): Addressee[] {
  const others = view.seats.filter(({ id, role }) => id !== mySeat() && role !== "spectator");
  return others.map(({ id, name, role }) => ({
    seat: id,
    names: [
      name,
      ...(role === "dm"
        ? ["dm", "gm", "the dm"]
        : view.characters.filter(({ seat }) => seat === id).map((each) => each.name)),
    ],
    off: isDm() || role === "dm" ? undefined : "A whisper is always to or from the DM.",
  }));
}

async function speak(to: string | undefined) {
  const typed = line.value;
  if (!typed.trim()) return;
  if (listener.value && !to) {
    listener.value = "";
    return toast("Not sent: you can no longer whisper to that seat. Choose who hears it.", "bad");
  }
  const command = commandFor(typed.trim(), to, addressees());
  if (typeof command === "string") return toast(`Not sent. ${command}`, "bad");
  // Cleared at once, so that the next line can be typed while this one travels.
  line.value = "";
  if (!(await send(command)) && !line.value) line.value = typed;
}

export function Composer() {
  useReadingTalk();
  // A phone has no Shift+Enter, so there Enter begins a paragraph, as in its messaging apps.
  const enterSends = !useMedia("(pointer: coarse)") || isCommand(line.value);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (!enterSends && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
  }

  if (myRole() === "spectator" || asSeat) return null;
  const others = view.seats.filter(({ role }) => role === (isDm() ? "player" : "dm"));
  const to = others.find(({ id }) => id === listener.value);
  return (
    <Form onSubmit={() => void speak(to?.id)}>
      <div class={classes("composer", to && "composer-whisper")}>
        <TextInput
          rows={Math.min(line.value.split("\n").length, MOST_ROWS)}
          enterKeyHint={enterSends ? "send" : "enter"}
          onKeyDown={onKeyDown}
          aria-label="Message"
          placeholder={to ? "Whisper…" : "Say something, or /roll 2d6"}
          maxLength={limits.chat_line}
          value={line.value}
          onChange={(typed) => (line.value = typed)}
        />
        <select
          class="input"
          aria-label="Who hears it"
          value={to?.id ?? ""}
          onChange={(event) => (listener.value = event.currentTarget.value)}
        >
          <option value="">To all</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              Whisper to {isDm() ? name : "the DM"}
            </option>
          ))}
        </select>
        <Button
          icon={diceIcon}
          label="Roll dice"
          onClick={() =>
            openDialog((close) => <DiceDialog whispering={listener.value !== ""} close={close} />)
          }
        />
        <Button submit>Send</Button>
      </div>
    </Form>
  );
}
