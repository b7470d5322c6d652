import type { ComponentChildren } from "preact";
import { Card } from "@/cards/Card";
import { siteRoot } from "@/net/address";
import "./splash.css";

interface Props {
  title: string;
  text?: string;
  homeLink?: boolean;
  children?: ComponentChildren;
}

/** The frame of every screen outside a campaign's table. */
export function SplashPage({ title, text, homeLink, children }: Props) {
  return (
    <main class="splash">
      <div class="splash-head stack centred">
        <div class="splash-fan" aria-hidden="true">
          <Card card="hermit" />
          <Card card="five-of-wands" />
          <Card card="star" />
        </div>
        <h1>{title}</h1>
        {text && <p class="muted">{text}</p>}
        {homeLink && <a href={siteRoot.href}>Go to your campaigns</a>}
      </div>
      {children && <div class="splash-body stack loose">{children}</div>}
    </main>
  );
}
