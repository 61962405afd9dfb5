import type { PanelSpec } from "../scene/scene";
import { assumption } from "./assumption";
import { chart } from "./chart";
import { data } from "./data";
import { deal } from "./deal";
import { fan, oneStep } from "./firstStep";
import { guess } from "./guess";
import type { PanelKind } from "./kind";
import { model } from "./model";
import { network } from "./network";
import { pushes, terms } from "./profiles";
import { proof } from "./proof";
import { rates } from "./rates";
import { scaling } from "./scaling";
import { segment } from "./segment";
import { rescaling, sharpness } from "./sharpness";
import { shift } from "./shift";
import { slope } from "./slope";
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
  guess,
  slope,
  network,
  assumption,
  proof,
} as Record<PanelSpec["kind"], PanelKind<PanelSpec>>;
