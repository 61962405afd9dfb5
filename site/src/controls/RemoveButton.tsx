import { ignoreSecondClick } from "./doubleClick";
import { IconButton } from "./IconButton";

/** Removes an item of a list, and never two for one double click. The heading of its section takes the focus. */
export function RemoveButton({ onClick, ...button }: { label: string; disabled?: boolean; onClick(): void }) {
  const remove = (event: Event) => {
    ignoreSecondClick();
    (event.currentTarget as Element).closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
    onClick();
  };
  return <IconButton icon="close" {...button} onClick={remove} />;
}
