const icons = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M7 6v12M18 6l-8 6 8 6z",
  forward: "M17 6v12M6 6l8 6-8 6z",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  course: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  shrink: "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
  more: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 8l4-4 4 4M6 12H5v8h14v-8h-1",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  present: "M3 5h18v11H3zM12 16v4M8 20h8",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
};

interface IconButtonProps {
  icon: keyof typeof icons;
  label: string;
  onClick(event: MouseEvent): void;
  disabled?: boolean;
  primary?: boolean;
  /** Shows the label too, where there is room. */
  worded?: boolean;
  "aria-expanded"?: boolean;
}

export function IconButton({ icon, label, primary, worded, ...button }: IconButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "icon primary" : worded ? "icon worded" : "icon"}
      aria-label={label}
      title={label}
      {...button}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
      {worded && <span>{label}</span>}
    </button>
  );
}
