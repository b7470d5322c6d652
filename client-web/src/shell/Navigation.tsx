import moreIcon from "icon:star-formation";
import doorIcon from "icon:wooden-door";
import { useMedia } from "@/browser/useMedia";
import { siteRoot } from "@/net/address";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { NewMark, WaitingMark } from "@/ui/WaitingMark";
import type { Page } from "./feature";
import { pages, titleOf } from "./registry";
import { pageHref } from "./route";

const IN_A_NARROW_BAR = 4;
const IN_A_WIDE_BAR = 6;

function Mark({ of }: { of: Page[] }) {
  if (of.some((page) => page.waiting?.())) return <WaitingMark />;
  return of.some((page) => page.hasNew?.()) ? <NewMark /> : null;
}

function Link({ page, current, onClick }: { page: Page; current?: Page; onClick?: () => void }) {
  return (
    <a href={pageHref(page.id)} aria-current={page === current ? "page" : undefined} onClick={onClick}>
      <Icon of={page.icon} />
      {titleOf(page)}
      {page !== current && <Mark of={[page]} />}
    </a>
  );
}

function More({ rest, current, close }: { rest: Page[]; current?: Page; close: () => void }) {
  return (
    <Dialog title="More" onClose={close}>
      <div class="nav-more">
        {rest.map((page) => (
          <Link key={page.id} page={page} current={current} onClick={close} />
        ))}
        <a href={siteRoot.href} target="_top">
          <Icon of={doorIcon} />
          All campaigns
        </a>
      </div>
    </Dialog>
  );
}

export function Navigation({ current }: { current?: Page }) {
  const room = useMedia("(min-width: 80rem)") ? IN_A_WIDE_BAR : IN_A_NARROW_BAR;
  const all = pages();
  const rest = all.slice(room);
  return (
    <nav class="nav" aria-label="Pages">
      {all.slice(0, room).map((page) => (
        <Link key={page.id} page={page} current={current} />
      ))}
      <button
        type="button"
        aria-haspopup="dialog"
        aria-current={current && rest.includes(current) ? "true" : undefined}
        onClick={() => openDialog((close) => <More rest={rest} current={current} close={close} />)}
      >
        <Icon of={moreIcon} />
        More
        <Mark of={rest.filter((page) => page !== current)} />
      </button>
    </nav>
  );
}
