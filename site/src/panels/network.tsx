import { t } from "../text/catalogue";
import type { PanelKind } from "./kind";

export const network: PanelKind = { title: () => t("panel.network") };
