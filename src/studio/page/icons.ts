/** Paths in a box of 16. Each kind of mark has its own, in its descriptor. */
export const ICONS = {
  close: "M4 4l8 8M12 4l-8 8",
  reset: "M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.4 10",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  fit: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
  theme: "M13.5 9.5a5.7 5.7 0 1 1-7-7 5 5 0 0 0 7 7z",
  left: "M2 3h12v10H2zM6 3v10",
  right: "M2 3h12v10H2zM10 3v10",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  bin: "M3 4.5h10M6 4.5v-2h4v2M4.5 4.5l.5 9h6l.5-9",
  hand:
    "M5 9V4a1 1 0 0 1 2 0v3.5V3a1 1 0 0 1 2 0v4.5V3.5a1 1 0 0 1 2 0V8 5.5a1 1 0 0 1 2 0V10c0 2.5-1.5 4-4 4s-3.5-1-6.3-5c-.5-1 .7-1.5 1.3-1z",
  undo: "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  eye: "M1.5 8Q8 0 14.5 8 8 16 1.5 8zM8 6.5a1.5 1.5 0 0 0 0 3 1.5 1.5 0 0 0 0-3",
};
