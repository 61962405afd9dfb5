import type { PanelSpec } from "../scene/scene";
import { chart } from "./chart";
import { data } from "./data";
import { deal } from "./deal";
import { fan, oneStep } from "./firstStep";
import type { PanelKind } from "./kind";
import { model } from "./model";
import { pushes, terms } from "./profiles";
import { rates } from "./rates";
import { scaling } from "./scaling";
import { segment } from "./segment";
import { rescaling, sharpness } from "./sharpness";
import { shift } from "./shift";
import { startMap } from "./startMap";
import { stepMap } from "./stepMap";
import { sweep } from "./sweep";
import { theorem } from "./theorem";
import { update } from "./update";
import { variance } from "./variance";
import { wells } from "./wells";

export const panelKinds = {
  chart,
  theorem,
  rates,
  wells,
  shift,
  data,
  terms,
  pushes,
  fan,
  "one-step": oneStep,
  deal,
  variance,
  sweep,
  update,
  "step-map": stepMap,
  "start-map": startMap,
  model,
  segment,
  sharpness,
  rescaling,
  scaling,
} as Record<PanelSpec["kind"], PanelKind<PanelSpec>>;
