import { type ComponentChild, render } from "preact";
import { Overlays } from "@/ui/Dialog";

export const showPage = (page: ComponentChild): void =>
  render(
    <>
      {page}
      <Overlays />
    </>,
    document.getElementById("app") ?? document.body,
  );
