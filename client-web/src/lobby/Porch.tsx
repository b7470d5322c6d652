import type { ComponentChildren } from "preact";
import { Card } from "@/cards/Card";
import { siteRoot } from "@/net/address";
import "./lobby.css";

interface Props {
  title: string;
  text?: string;
  homeLink?: boolean;
  children?: ComponentChildren;
}

/** The frame of every screen outside a campaign's table. */
export function Porch({ title, text, homeLink, children }: Props) {
  return (
    <main class="porch">
      <div class="porch-head stack centred">
        <div class="porch-fan" aria-hidden="true">
          <Card card="hermit" />
          <Card card="five-of-wands" />
          <Card card="star" />
        </div>
        <h1>{title}</h1>
        {text && <p class="muted">{text}</p>}
        {homeLink && <a href={siteRoot.href}>Go to your campaigns</a>}
      </div>
      {children && <div class="porch-body stack loose">{children}</div>}
    </main>
  );
}
