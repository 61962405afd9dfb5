import { IconButton } from "./IconButton";

/** The second click of a double click would land on whatever has moved up under the pointer. */
function ignoreSecondClick(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
    ignoreSecondClick();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}

/** Removes an item of a list, and never two for one double click. The heading of its section takes the focus. */
export function RemoveButton({ onClick, ...button }: { label: string; disabled?: boolean; onClick(): void }) {
  const remove = (event: Event) => {
    ignoreSecondClick();
    (event.currentTarget as Element).closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
    onClick();
  };
  return <IconButton icon="close" {...button} onClick={remove} />;
}
