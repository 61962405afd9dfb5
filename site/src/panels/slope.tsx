import { t } from "../text/catalogue";
import type { PanelKind } from "./kind";

export const slope: PanelKind = { title: () => t("panel.slope") };
