import { useState } from "preact/hooks";
import { Checkbox, Field, Form } from "@/forms/fields";
import { TextInput } from "@/forms/TextInput";
import type { DiscordLink, PostKind } from "@/protocol";
import { view } from "@/store/view";
import { RecapDialog } from "@/table/evenings/RecapDialog";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { messageOf, toast, toastError } from "@/ui/notices";
import { Secret } from "@/ui/Secret";
import { readAddress, type Webhook } from "./address";
import { link } from "./link";
import { forgetLink, saveLink, trouble } from "./saved";
import { plain } from "./text";
import { post } from "./webhook";

const LABELS: Record<PostKind, string> = {
  spells: "Spells that go off",
  tests: "Tests",
  rolls: "Rolls",
  rests: "Rests",
  turns: "Whose turn it is",
};
const KINDS = Object.keys(LABELS) as PostKind[];

async function sendTest(webhook: Webhook): Promise<void> {
  await post(webhook, { content: `The table of ${plain(view.campaign.name)} will post here.` });
  trouble.value = null;
  toast("Sent. Look in your channel.");
}

function Paste() {
  const [pasted, setPasted] = useState("");
  const [fault, setFault] = useState("");
  async function connect() {
    const webhook = readAddress(pasted);
    if (typeof webhook === "string") return setFault(webhook);
    setFault("");
    await sendTest(webhook);
    await saveLink({ ...webhook, posts: KINDS });
  }
  return (
    <Secret title="Whoever has this address can post there">
      <Form onSubmit={() => connect().catch((error) => setFault(messageOf(error)))}>
        <Field
          label="Webhook address"
          hint="In Discord: Edit Channel, Integrations, Webhooks, New Webhook, then Copy Webhook URL."
        >
          {(wiring) => <TextInput {...wiring} value={pasted} onChange={setPasted} required />}
        </Field>
        {fault && (
          <p class="bad" role="alert">
            {fault}
          </p>
        )}
        <Button kind="gold" submit>
          Connect and send a test
        </Button>
      </Form>
    </Secret>
  );
}

/** Each change starts from the last one's outcome, however fast the boxes are ticked. */
let picking: Promise<unknown> = Promise.resolve();

function pick(kind: PostKind, on: boolean): Promise<unknown> {
  const change = (now?: DiscordLink) =>
    now &&
    saveLink({ ...now, posts: KINDS.filter((each) => (each === kind ? on : now.posts.includes(each))) });
  picking = picking.then(() => change(link.peek())).catch(toastError);
  return picking;
}

function Linked({ channel }: { channel: DiscordLink }) {
  return (
    <>
      <fieldset class="stack tight" aria-label="What is posted">
        {KINDS.map((kind) => (
          <Checkbox
            key={kind}
            label={LABELS[kind]}
            value={channel.posts.includes(kind)}
            onChange={(on) => pick(kind, on)}
          />
        ))}
      </fieldset>
      <div class="row">
        <Button onClick={() => sendTest(channel).catch(toastError)}>Send a test</Button>
        <Button onClick={() => openDialog((close) => <RecapDialog close={close} />)}>
          The evening’s recap…
        </Button>
        <Button kind="quiet" onClick={() => forgetLink().catch(toastError)}>
          Disconnect
        </Button>
      </div>
    </>
  );
}

export const Channel = () => (link.value ? <Linked channel={link.value} /> : <Paste />);
