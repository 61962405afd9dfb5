import { t } from "../text/catalogue";
import type { PanelKind } from "./kind";

export const proof: PanelKind = { title: () => t("panel.proof") };
