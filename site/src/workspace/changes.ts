// The two kinds of change that the store takes: an edit of the scene on screen, and a whole other scene.
import type { Scene, Unfilled } from "../scene/scene";
import type { Study } from "../scene/study";
import type { Refitting } from "./refit";

/** What the playhead does when a change is shown. Without either, it goes to the end. */
export interface Arrival {
  replay?: boolean;
  at?: number;
}

export interface EditOptions extends Arrival, Refitting {
  /**
   * Names what is being dragged, for an edit that sets it outright. During a drag, a new edit replaces
   * the one that is still queued, and Undo takes the whole drag back at once.
   */
  drag?: string;
}

export interface Edit extends EditOptions {
  /** Must be pure, because the controls apply it ahead of its turn too. */
  apply(latest: Scene): Unfilled<Scene>;
  visit: number;
}

export interface Load extends Arrival {
  scene: unknown;
  /** Set for a scene that was written for this release, and so is not upgraded. */
  isNew?: boolean;
  /** Set for a step of Undo or Redo, which the history does not record again. */
  isRestored?: boolean;
  /** Set for another state of the same scene, so that edits which wait behind it still apply. */
  staysInVisit?: boolean;
  /** Called within the update that shows it. */
  onShown?(): void;
}

export type Change = Edit | Load;

export const isEdit = (change: object): change is Edit => "visit" in change;

/** A change that has just been shown. */
export interface Shown {
  change: Change;
  previous: Study | null;
  /** Sentences on what an edit changed beyond what it was asked to. */
  losses: string[];
  /** Set for an edit that changed nothing. */
  isSame: boolean;
}
