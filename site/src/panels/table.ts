import type { PanelSpec } from "../state/scene";
import { chart } from "./chart";
import { data } from "./data";
import type { PanelKind } from "./kind";
import { shift } from "./shift";
import { wells } from "./wells";

export const panelKinds = { chart, wells, shift, data } as Record<PanelSpec["kind"], PanelKind<PanelSpec>>;
