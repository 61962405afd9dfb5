/** Call it in a click. The second click of a double click would act again, or land on whatever has moved under the pointer. */
export function ignoreSecondClick(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
    ignoreSecondClick();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}
