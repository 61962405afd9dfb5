import { t } from "../text/catalogue";
import type { PanelKind } from "./kind";

export const assumption: PanelKind = { title: () => t("panel.assumption") };
