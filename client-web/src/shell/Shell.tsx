import { useEffect, useRef } from "preact/hooks";
import { printing } from "@/cards/deck";
import { useEvents } from "@/store/events";
import { unanswered } from "@/store/outbox";
import { connection } from "@/store/session";
import { isDm, myRole, online, view } from "@/store/view";
import { classes } from "@/ui/classes";
import { closeDialogs } from "@/ui/Dialog";
import { announce } from "@/ui/notices";
import type { Page } from "./feature";
import { Guard } from "./Guard";
import { forDm } from "./lazy";
import { Navigation } from "./Navigation";
import { titleOf } from "./registry";
import { shownPage } from "./route";
import { Slot } from "./Slot";
import { isBackstage } from "./stage";

const HideSecrets = forDm(async () => (await import("./HideSecrets")).HideSecrets);
const HideSecretsKey = forDm(async () => (await import("./HideSecrets")).HideSecretsKey);

/** The bars around every page of a campaign. */
export function Shell() {
  const page = shownPage();
  const { numbering, magic } = view.settings;

  useEvents((event) => event.text && !isBackstage(event) && announce(event.text));
  // A dialog may hold what only this seat, in this role, may see or do.
  useEffect(() => closeDialogs, [myRole()]);
  useEffect(() => {
    printing.value = { waite: numbering === "waite", roles: magic !== "off" };
  }, [numbering, magic]);

  return (
    <div class="shell">
      {page?.layout !== "bare" && <Bar page={page} />}
      <HideSecretsKey />
      <ConnectionBanner />
      <Slot of="overlay" />
      {page && <Content page={page} />}
    </div>
  );
}

function Bar({ page }: { page?: Page }) {
  return (
    <header class="bar">
      <div class="bar-titles">
        <p class="bar-title">
          <bdi>{view.campaign.name}</bdi>
        </p>
        <p class="bar-status muted">
          <Slot of="bar.status" />
        </p>
      </div>
      {isDm() && <span class="tag gold">DM</span>}
      <Presence />
      <Slot of="bar.action" />
      <Navigation current={page} />
      <HideSecrets />
    </header>
  );
}

function Presence() {
  const known = connection.status.value === "online";
  return (
    <span class={classes("bar-presence small muted", known && "bar-presence-known")}>
      {known ? `${online.value.length} here` : "offline"}
    </span>
  );
}

function ConnectionBanner() {
  const lost = connection.status.value !== "online";
  return (
    <div role="status" class="banner-place">
      {lost && (
        <p class="banner">
          Reconnecting…{" "}
          {unanswered.value.length > 0 ? "Your last move will be sent again." : "Nothing is lost."}
        </p>
      )}
    </div>
  );
}

function Content({ page }: { page: Page }) {
  const { id, layout = "column", component: Component } = page;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(id);
  useEffect(() => {
    if (shown.current === id) return;
    shown.current = id;
    scrollTo(0, 0);
    // This runs after the paint, by when someone quick may be typing.
    if (!document.activeElement?.matches("input, textarea")) heading.current?.focus({ preventScroll: true });
  }, [id]);
  return (
    <main class={`page page-${layout} stack`}>
      <h1 ref={heading} tabIndex={-1} class={layout === "own" || layout === "bare" ? "unseen" : undefined}>
        {titleOf(page)}
      </h1>
      <Guard key={id}>
        <Component />
      </Guard>
    </main>
  );
}
