// reveal.js says when a slide is entered and left. An embed cannot tell by itself: with the transitions "none" and "fade",
// the next slides are transparent and lie over the present one.
import { perWorkspace } from "../workspace/context";

export const slideOf = perWorkspace((workspace) => {
  const { readFragment } = workspace.options;
  const { autoplays, fraction, offStage, play, playing, scrub } = workspace.playback;
  const { study, whenShown } = workspace.store;

  const playsByItself = (): boolean => autoplays() && !readFragment().has("at");

  /** Where playback resumes when the slide is entered, even if it has run on unseen. Unset if the figure is to stay as it is. */
  let owed: number | undefined = playsByItself() ? 0 : undefined;
  let isEntered = false;

  async function enterSlide(): Promise<void> {
    isEntered = true;
    offStage.value = false;
    await whenShown();
    if (!isEntered || owed === undefined) return;
    scrub(owed);
    owed = undefined;
    play();
  }

  function leaveSlide(): void {
    isEntered = false;
    offStage.value = true;
    if (!study.value) return;
    if (playing.value) owed = fraction.value;
    else owed = fraction.value === 1 && playsByItself() ? 0 : undefined;
  }

  /** The reader or the host has taken playback over. */
  function leavePlaybackAlone(): void {
    owed = undefined;
  }

  return { enterSlide, leaveSlide, leavePlaybackAlone };
});
