import { useEffect, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Check } from "../controls/Toggle";
import { Dialog } from "../page/Dialog";
import { panelKinds } from "../panels/table";
import { type Options, options } from "../state/options";
import { pause, position } from "../state/playback";
import { untouchedLesson } from "../state/route";
import type { Scene } from "../state/scene";
import { shownScene } from "../state/store";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";
import { language } from "../text/language";
import { pausedAt } from "./address";
import { download, fileName, singleFile } from "./files";
import { addressFields, type Fields, fragmentOf } from "./link";

/** A denser code cannot be scanned from a seat in a hall. */
const longestScannable = 1800;

function QrCode({ text }: { text: string }) {
  if (text.length > longestScannable) return <p class="aside">{t("share.noQr")}</p>;
  const { size, data } = encode(text, { ecc: "L", border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share.qr")} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} />
    </svg>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState("");
  // Where the clipboard is closed to the page, the text is at least selected.
  const copy = async () => {
    box.current?.select();
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  };
  return (
    <div class="copyable">
      <h3>{label}</h3>
      <button type="button" onClick={copy}>
        {t(copied === text ? "share.copied" : "share.copy")}
      </button>
      <textarea ref={box} aria-label={label} rows={2} readOnly value={text} />
    </div>
  );
}

function Preview({ address }: { address: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  // Setting src would add to this page's history at each change.
  useEffect(() => frame.current?.contentWindow?.location.replace(address), [address]);
  return (
    <div class="embed-preview">
      <iframe ref={frame} title={t("share.preview")} />
    </div>
  );
}

interface ChoicesProps {
  study: Study;
  chosen: Options;
  onChange(chosen: Options): void;
}

function EmbedChoices({ study, chosen, onChange }: ChoicesProps) {
  const specs = study.scene.view.panels.map((spec, i) => ({ spec, name: String(i + 1) }));
  const usual = {
    panels: ["stage", ...specs.flatMap(({ spec, name }) => (spec.below ? [] : name))],
    controls: ["playback", "sliders"],
  };
  const member = (list: "panels" | "controls", name: string, label: string) => {
    const names = chosen[list]?.split(",") ?? usual[list];
    const toggle = (on: boolean) => {
      const others = names.filter((other) => other !== name && other !== "none");
      if (list === "panels" && !on && others.length === 0) return onChange({ ...chosen });
      onChange({ ...chosen, [list]: (on ? [...others, name] : others).join(",") || "none" });
    };
    return <Check key={name} label={label} on={names.includes(name)} onChange={toggle} />;
  };
  return (
    <div class="choices">
      {member("panels", "stage", t("export.stage"))}
      {specs.map(
        ({ spec, name }) =>
          panelKinds[spec.kind].suits(study, spec) && member("panels", name, panelKinds[spec.kind].title(study, spec)),
      )}
      {member("controls", "playback", t("share.playback"))}
      {member("controls", "sliders", t("share.sliders"))}
      <Check
        label={t("share.autoplay")}
        on={chosen.autoplay !== "0"}
        onChange={(on) => onChange({ ...chosen, autoplay: on ? undefined : "0" })}
      />
      <Check
        label={t("share.loop")}
        on={chosen.loop === "1"}
        onChange={(on) => onChange({ ...chosen, loop: on ? "1" : undefined })}
      />
      <Check
        label={t("page.dark")}
        on={chosen.theme === "dark"}
        onChange={(on) => onChange({ ...chosen, theme: on ? "dark" : "light" })}
      />
    </div>
  );
}

const inAttribute = (text: string): string =>
  text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

export function ShareDialog({ study }: { study: Study }) {
  const [scene] = useState(shownScene() as Scene);
  const [fields, setFields] = useState<Fields | null>();
  const [chosen, setChosen] = useState<Options>({ theme: options.value.theme ?? "light", autoplay: pausedAt() && "0" });
  const [hosted, setHosted] = useState("");
  useEffect(() => {
    pause();
    const lesson = untouchedLesson.value;
    if (lesson) setFields({ lesson });
    else addressFields(scene).then(setFields, () => setFields(null));
  }, [scene]);
  if (fields === undefined) return null;

  const own = location.href.replace(/#.*/, "");
  const onDisk = location.protocol === "file:";
  const isLocal = onDisk || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const base = /^\S+[.:]\S+$/.test(hosted)
    ? hosted.replace(/^(?!https?:\/\/)/, "https://").replace(/#.*/, "")
    : onDisk
      ? undefined
      : own;
  const fits = fields !== null && !fields.data;
  // A figure that does not play by itself shows the step that is on screen now.
  const view = {
    at: chosen.autoplay === "0" ? String(position.value) : undefined,
    autoplay: chosen.autoplay,
    lang: options.value.lang,
  };
  const embed = { ...view, embed: "1", ...chosen, lang: language.value };
  const link = base && fits ? `${base}#${fragmentOf({ ...fields, ...view })}` : undefined;
  const htmlName = fileName(scene, ".html");
  const source = link ? `${base}#${fragmentOf({ ...fields, ...embed })}` : `${htmlName}#${fragmentOf(embed)}`;
  const snippet = `<iframe src="${inAttribute(source)}" title="SGD Lab" width="960" height="540" style="border:0"></iframe>`;

  return (
    <Dialog title={t("share.title")}>
      <div class="halves">
        <div>
          {!fits && <p class="note">{t("share.tooLarge")}</p>}
          {fits && isLocal && (
            <label class="stacked note">
              {t(onDisk ? "share.onDisk" : "share.loopback")}
              <input
                type="text"
                inputMode="url"
                placeholder="https://"
                value={hosted}
                onInput={(event) => setHosted(event.currentTarget.value.trim())}
              />
            </label>
          )}
          {link && <Copyable label={t("share.link")} text={link} />}
          {link ? (
            <QrCode text={link} />
          ) : (
            <>
              <p>{t("share.byFile", { name: htmlName })}</p>
              <button
                type="button"
                class="primary"
                onClick={async () => download(htmlName, await singleFile({ scene, options: view }))}
              >
                {t("export.html")}
              </button>
            </>
          )}
        </div>
        <div>
          <Copyable label={t("share.snippet")} text={snippet} />
          <EmbedChoices study={study} chosen={chosen} onChange={setChosen} />
          {fields && <Preview address={`${own}#${fragmentOf({ ...fields, ...embed })}`} />}
        </div>
      </div>
    </Dialog>
  );
}
