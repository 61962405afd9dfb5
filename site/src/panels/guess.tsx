import { t } from "../text/catalogue";
import type { PanelKind } from "./kind";

export const guess: PanelKind = { title: () => t("panel.guess") };
