import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Card } from "@/cards/Card";
import { siteRoot } from "@/net/address";
import "./splash.css";

interface Props {
  title: string;
  text?: string;
  homeLink?: boolean;
  children?: ComponentChildren;
}

const FAN = ["hermit", "five-of-wands", "star"] as const;
const DEAL_AFTER_MS = 100;

/** Cards take a slow phone longer to draw than the rest of the page, so they come second. */
function Fan() {
  const [dealt, setDealt] = useState(false);
  useEffect(() => {
    const dealing = setTimeout(() => setDealt(true), DEAL_AFTER_MS);
    return () => clearTimeout(dealing);
  }, []);
  return (
    <div class="splash-fan" aria-hidden="true">
      {dealt && FAN.map((card) => <Card key={card} card={card} />)}
    </div>
  );
}

/** The frame of every screen outside a campaign's table. */
export function SplashPage({ title, text, homeLink, children }: Props) {
  return (
    <main class="splash">
      <div class="splash-head stack centred">
        <Fan />
        <h1>{title}</h1>
        {text && <p class="muted">{text}</p>}
        {homeLink && <a href={siteRoot.href}>Go to your campaigns</a>}
      </div>
      {children && <div class="splash-body stack loose">{children}</div>}
    </main>
  );
}
