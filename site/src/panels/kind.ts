import type { ComponentChildren, FunctionComponent } from "preact";
import type { PanelPath } from "../scene/paths";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";

export interface PanelProps<Spec> {
  study: Study;
  spec: Spec;
  /** Where the spec is in the scene. */
  path: PanelPath;
}

/** What a figure does with the pointer, at a point in its own units. It moves only while pressed. */
export interface Pointing {
  cursor: string;
  down?(at: Point): void;
  move?(at: Point): void;
  up?(at: Point): void;
}

export interface FigureProps<Spec> extends PanelProps<Spec> {
  width: number;
  height: number;
  /** Wraps the SVG content that stands still, and that which follows the playhead. */
  layers(still: ComponentChildren, moving?: ComponentChildren, pointing?: Pointing): ComponentChildren;
}

/** A kind of panel. To add one, write its file and add a row to table.ts and sim/scene/panels.go, and to sim/suggest/panels.go if not every problem suits it. */
export interface PanelKind<Spec = object> {
  title(study: Study, spec: Spec): string;
  /** Stands above the figure, in place of the title. */
  Header?: FunctionComponent<PanelProps<Spec>>;
  Figure?: FunctionComponent<FigureProps<Spec>>;
  /** Words and tables, beside the figure if there is one. */
  Card?: FunctionComponent<PanelProps<Spec>>;
  /** The card as SVG, for an export of this panel alone. */
  Plaque?: FunctionComponent<PanelProps<Spec> & { width: number; height: number }>;
  /** Stands under the figure in a part of a lesson, where there is no card and no header. */
  Footer?: FunctionComponent<PanelProps<Spec>>;
  /** Set if it has so few labels that a part can magnify it more than a chart. */
  bold?: boolean;
  /** Set if nothing in it follows the playhead. */
  still?: boolean;
  /** Set if it has something to show while every run is hidden. */
  needsNoRun?: boolean;
  /** Set if it needs a whole row. */
  broad?: boolean;
  /** The height that it needs, in figure units, if it has no use for more. */
  height?(study: Study): number;
}
