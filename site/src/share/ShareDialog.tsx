import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../controls/Dialog";
import { Check } from "../controls/Toggle";
import { firstScreen, viewsOfPart } from "../figure/views";
import { panelKinds } from "../panels/table";
import type { Scene } from "../scene/scene";
import type { Study } from "../scene/study";
import { nameOfView, suits } from "../scene/suits";
import { t } from "../text/catalogue";
import { language } from "../text/language";
import { perWorkspace, useWorkspace } from "../workspace/context";
import { type Fields, fragmentOf } from "../workspace/link";
import type { Options } from "../workspace/options";
import { DownloadHint } from "./DownloadHint";
import { download, fileName, singleFile } from "./files";

/** A longer link's code has under three pixels to a module, and does not scan. */
const longestScannable = 1000;
/** Office suites break a longer link. */
const longestInOffice = 2080;
const qrWidth = 400;

function QrCode({ text }: { text: string }) {
  if (text.length > longestScannable) return <p class="aside">{t("share.noQr")}</p>;
  const { size, data } = encode(text, { ecc: "L", border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : "")));
  // Modules of whole pixels are all equally wide, which scanners need.
  const width = size * Math.floor(qrWidth / size);
  return (
    <svg
      class="qr"
      width={width}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("share.qr")}
      shape-rendering="crispEdges"
    >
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
  const part = useWorkspace().reading.partShown.value;
  const specs = study.scene.view.panels.map((spec, i) => ({ spec, name: nameOfView(i) }));
  const usual = {
    panels: (part ? viewsOfPart(study, part) : firstScreen(study)).map(nameOfView),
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
        ({ spec, name }) => suits(study, spec) && member("panels", name, panelKinds[spec.kind].title(study, spec)),
      )}
      {member("controls", "playback", t("share.playback"))}
      {member("controls", "sliders", t("share.sliders"))}
      <Check
        label={t("share.autoplay")}
        on={chosen.autoplay !== "0"}
        onChange={(on) => onChange({ ...chosen, autoplay: on ? "1" : "0" })}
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

/** Where the user has put the site. It holds for every link that they make. */
const hostedAddressOf = perWorkspace(() => signal(""));

export function ShareDialog({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const { sharedView } = workspace.address;
  const { fieldsOf } = workspace.link;
  const { options } = workspace.options;
  const { pause } = workspace.playback;
  const { untouchedLesson } = workspace.route;
  const { enlargedName } = workspace.screen;
  const { camera, orbit, shownScene } = workspace.store;
  const hostedAddress = hostedAddressOf(workspace);
  const scene = useMemo(() => shownScene() as Scene, [study, camera.value, orbit.value]);
  const lesson = untouchedLesson.value;
  const [fields, setFields] = useState<Fields | null>();
  const [choices, setChosen] = useState<Options>({ theme: options.value.theme ?? "light", panels: enlargedName.value });
  const hosted = hostedAddress.value;
  useLayoutEffect(pause, []);
  useEffect(() => {
    let isCurrent = true;
    const made = fieldsOf(scene, "anyone").catch(() => null);
    void made.then((next) => isCurrent && setFields(next));
    return () => {
      isCurrent = false;
    };
  }, [scene, lesson]);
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
  const view = { ...sharedView(), lang: options.value.lang };
  const chosen = { autoplay: "1", ...choices };
  // An embed that does not play by itself shows the step that is on screen now.
  const embed = {
    ...(view.part && { part: view.part, answer: view.answer, explore: view.explore }),
    hide: view.hide,
    at: chosen.autoplay === "0" ? (view.at ?? "end") : undefined,
    embed: "1",
    ...chosen,
    lang: language.value,
  };
  const link = base && fits ? `${base}#${fragmentOf({ ...fields, ...view })}` : undefined;
  const isLong = (link?.length ?? 0) > longestScannable;
  const htmlName = fileName(scene, ".html");
  const source = link ? `${base}#${fragmentOf({ ...fields, ...embed })}` : `${htmlName}#${fragmentOf(embed)}`;
  // Without data-external, Quarto's embed-resources tries to copy the page into the deck.
  const snippet = `<iframe src="${inAttribute(source)}" title="SGD Lab" width="960" height="540" style="border:0" data-external="1"></iframe>`;

  return (
    <Dialog title={t("share.title")} wide>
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
                onInput={(event) => (hostedAddress.value = event.currentTarget.value.trim())}
              />
            </label>
          )}
          {link && <Copyable label={t("share.link")} text={link} />}
          {link && link.length > longestInOffice && (
            <p class="note">{t("share.longForOffice", { length: link.length, max: longestInOffice })}</p>
          )}
          {link && <QrCode text={link} />}
          {(!link || isLong) && (
            <>
              <p>{t(link ? "share.orFile" : "share.byFile", { name: htmlName })}</p>
              <button
                type="button"
                class="primary"
                onClick={async () =>
                  download(workspace, htmlName, await singleFile(workspace, { scene, options: view }))
                }
              >
                {t("export.html")}
              </button>
              <DownloadHint />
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
