import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Plain } from "../plot/plain";
import { endOf } from "../scene/cursor";
import { isNetwork, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { IconButton } from "./IconButton";
import { Select } from "./Select";
import { Slider } from "./Slider";
import { Toggle } from "./Toggle";

const speeds = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];

export const reseed = (workspace: Workspace): void => {
  const { edit } = workspace.store;
  return void edit((scene) => ({ ...scene, seed: scene.seed + 1 }), { replay: true });
};

function Scrubber({ study }: { study: Study }) {
  const { fraction, position, scrub, stepBy } = useWorkspace().playback;
  const text = t(`transport.at.${study.scene.view.race}`, { at: Math.floor(position.value), end: endOf(study) });
  const widest = t(`transport.at.${study.scene.view.race}`, { at: endOf(study), end: endOf(study) });
  return (
    <div class="scrubber">
      <div>
        <Slider
          max={1}
          step="any"
          value={fraction.value}
          label={t("transport.playhead")}
          valueText={text}
          onChange={scrub}
          onKeyDown={(event) => {
            if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
            event.preventDefault();
            stepBy(event.key === "ArrowLeft" ? -1 : 1);
          }}
        />
        <span class="clock" style={{ minWidth: `${widest.length * 0.88}ch` }}>
          {text}
        </span>
      </div>
    </div>
  );
}

export function TransportOptions({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const { playIfFinished } = workspace.playback;
  const { set } = workspace.store;
  const { speed, lanes, race } = study.scene.view;
  return (
    <div class="transport-options">
      <Select
        path="view.speed"
        label={t("transport.speed")}
        options={[...new Set([...speeds, speed])]
          .sort((a, b) => a - b)
          .map((value) => [value, `${formatNumber(value)}×`])}
        bare
      />
      <Select
        path="view.race"
        label={t("transport.race")}
        options={(["step", "cost", "time"] as const)
          .filter((by) => by !== "time" || lanes > 1 || race === "time")
          .map((by) => [by, t(`transport.race.${by}`)])}
        onChange={(next) => set("view.race", next).then(playIfFinished)}
        bare
      />
      {!isNetwork(study) && <Toggle path="view.cloud" label={t("transport.cloud")} />}
      <button type="button" onClick={() => reseed(workspace)} title={t("transport.seed", { seed: study.scene.seed })}>
        {t("transport.reseed")}
      </button>
    </div>
  );
}

export function Transport({ study, children }: { study: Study; children?: ComponentChildren }) {
  const isPlain = useContext(Plain);
  const { playing, stepBy, togglePlay } = useWorkspace().playback;
  return (
    <div class="transport">
      <IconButton
        icon={playing.value ? "pause" : "play"}
        label={t(playing.value ? "transport.pause" : "transport.play")}
        onClick={togglePlay}
        primary
      />
      {!isPlain && <IconButton icon="back" label={t("transport.back")} onClick={() => stepBy(-1)} />}
      {!isPlain && <IconButton icon="forward" label={t("transport.forward")} onClick={() => stepBy(1)} />}
      <Scrubber study={study} />
      {children}
    </div>
  );
}
