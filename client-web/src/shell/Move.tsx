import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Button, type ButtonProps } from "@/ui/Button";

/** Around the list of all moves, what closes it. */
export const ListOfMoves = createContext<(() => void) | null>(null);

interface Props extends Pick<ButtonProps, "off" | "children"> {
  /** What it is for, which the list of all moves says. */
  hint: string;
  onClick: () => unknown;
}

/** The button of one of the DM's moves. */
export function Move({ hint, onClick, ...button }: Props) {
  const closeList = useContext(ListOfMoves);
  if (!closeList) return <Button {...button} onClick={onClick} />;
  const choose = () => {
    closeList();
    return onClick();
  };
  return <Button {...button} wide detail={hint} onClick={choose} />;
}
