import { computed, signal } from "@preact/signals";
import { prefersDark, printing } from "../platform/media";

const light = {
  paper: "#ffffff",
  surface: "#f5f6f8",
  ink: "#1b2330",
  muted: "#57626f",
  rule: "#d9dee5",
  grid: "#edf0f3",
  accent: "#0b62a8",
  alert: "#a32b1c",
  good: "#0a6b3d",
  hairline: "#a9b7c3",
  // The terrain, from its lowest ground up. It grows steadily lighter, so it also reads in grey.
  valley: "#5a9bd0",
  low: "#8fcdcb",
  high: "#d6e6bd",
  peak: "#fbf2dc",
  net: "#6a3fc4",
  lost: "#b3372a",
  // For the minima on a map, apart from the runs' colours.
  wells: ["#33475e", "#e6c98a", "#8fc1b5", "#b9a3d0", "#7d8f4e", "#e0a79b"],
  // For the classes of a model's data, likewise.
  classes: ["#f0a800", "#6a3fc4", "#11a3a0", "#e0457b", "#6f9b1e", "#8a5a2b", "#3aa0f0", "#56606e"],
  // After Okabe and Ito's colour-blind safe set, darkened to be read as text.
  runs: ["#0b6cb3", "#c84e00", "#00825f", "#a8488a", "#936e00", "#3a4250"],
};

const dark: Theme = {
  paper: "#14181f",
  surface: "#1d232c",
  ink: "#e9edf2",
  muted: "#a3aebb",
  rule: "#38424f",
  grid: "#232a34",
  accent: "#74baf5",
  alert: "#ff9d8f",
  good: "#6fd79f",
  hairline: "#4b5868",
  valley: "#12388a",
  low: "#16506e",
  high: "#345c58",
  peak: "#5f6452",
  net: "#c0a6ff",
  lost: "#e2604f",
  wells: ["#c3d4e8", "#8a6d2f", "#3f7d70", "#76609a", "#9fb36a", "#a8675a"],
  classes: ["#f5b622", "#9d7bf0", "#2cc4c0", "#f26a99", "#93c23c", "#c08a52", "#62b8fa", "#9aa5b4"],
  runs: ["#5bb5f5", "#ff8f45", "#35cfa1", "#e896cb", "#eed04e", "#cfd6df"],
};

export type Theme = typeof light;

/** What the reader has chosen. page/appearance.ts sets it. */
export const look = { scheme: signal<string | undefined>(undefined), isForTheHall: signal(false) };

export const scheme = computed(() => {
  const chosen = printing.value ? "light" : look.scheme.value;
  if (chosen === "light" || chosen === "dark") return chosen;
  return prefersDark.value ? "dark" : "light";
});

/** A projector washes pale lines out. */
const forTheHall = {
  light: { hairline: "#6f8090", rule: "#9aa5b2", grid: "#dbe0e6", muted: "#3d4753" },
  dark: { hairline: "#7d8c9e", rule: "#5d6a7a", grid: "#333d4a", muted: "#c3ccd6" },
};

export const theme = computed((): Theme => {
  const isDark = scheme.value === "dark";
  return { ...(isDark ? dark : light), ...(look.isForTheHall.value && forTheHall[isDark ? "dark" : "light"]) };
});

export const rampOf = ({ valley, low, high, peak }: Theme): string[] => [valley, low, high, peak];

const dashes = [undefined, "7 3", "2 3", "9 3 2 3", "4 2", "12 4"];

/** Six colours and four shapes give twelve runs a look each, and neighbours differ in both. */
export const lookOf = (runId: number) => ({
  colour: theme.value.runs[runId % theme.value.runs.length] as string,
  marker: runId % 4,
  dash: dashes[runId % dashes.length],
});
