// The faces of the ladder's rivals, each drawn on a square of 64.
import type { ComponentChildren } from "preact";

const ink = "#33251b";
const cream = "#fff6e4";
const pink = "#f2a0a6";

/** The left half of something, and its mirror image. */
function Both({ children }: Parent) {
  return (
    <>
      <g>{children}</g>
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}

/** A filled ellipse, or a circle. */
const spot = (fill: string, cx: number, cy: number, rx: number, ry = rx) => <ellipse {...{ fill, cx, cy, rx, ry }} />;

/** A filled outline. */
const patch = (fill: string, d: string) => <path fill={fill} d={d} />;

/** A line of the pen. */
const line = (d: string, width = 1.6) => <path d={d} fill="none" stroke={ink} stroke-width={width} />;

/** An eye with its glint. */
const eye = (x = 24, y = 34, size = 2.8) => [spot(ink, x, y, size), spot("#fff", x + 0.8, y - 1, size / 3)];

/** Half of a small nose over a smile. */
const snout = (fill = ink) => [line("M32 42v2q-2 4-6 1"), spot(fill, 32, 41, 2.8, 2)];

/** Half a round head. The mirror image paints over the middle, so each half stays on its side. */
const head = (fill: string, rx = 21, ry = 19) => patch(fill, `M32.3 ${37 - ry}a${rx} ${ry} 0 0 0 0 ${2 * ry}z`);

/** Each face: the colour behind it, the left half of its head, and the left half of its features. */
const drawings: Record<FaceName, [string, ComponentChildren, ComponentChildren]> = {
  chick: [
    "#bfe3f2",
    [patch("#f7c934", "M32 21q-9-4-7-11 4 1 7 7z"), head("#f7c934")],
    [eye(), spot(pink, 19, 41, 3, 2), patch("#e8762c", "M32.2 37 26 41l6.2 6z")],
  ],
  frog: [
    "#fdeab0",
    [spot("#62b254", 20, 22, 9), head("#62b254", 24, 17)],
    [spot("#fff", 20, 22, 6), eye(21, 22), line("M18 39q4 8 14 8"), spot(ink, 29, 34, 0.9)],
  ],
  mouse: [
    "#cfe8c4",
    [spot("#a5a0a8", 16, 20, 11), spot(pink, 16, 20, 7), head("#a5a0a8", 18, 18)],
    [eye(25), patch("#fff", "M29 45h3v6h-3z"), snout("#d9607a"), line("M20 41l-9-2m9 5-9 2", 1)],
  ],
  rabbit: [
    "#c9c2ee",
    [spot(cream, 23, 16, 6, 13), spot(pink, 23, 15, 2.8, 9), head(cream, 19, 18)],
    [eye(), spot(pink, 20, 42, 3, 2), snout("#d9607a"), line("M29.5 47v4H32v-6", 1)],
  ],
  pig: [
    "#bfe3f2",
    [patch("#e57f8e", "M13 31q-4-12 0-18 9 1 14 8z"), head("#f6b3b8")],
    [eye(23, 33), patch("#e57f8e", "M32.2 36a9 6.5 0 0 0 0 13z"), spot(ink, 28.5, 42.5, 1.4, 2)],
  ],
  cat: [
    "#cfe8c4",
    [patch("#eb9a44", "M12 34 13 10l17 11z"), patch(pink, "M16 25v-9l8 6z"), head("#eb9a44", 22, 18)],
    [eye(), snout("#c2485f"), line("M18 41l-11-2m11 5-10 3", 1), patch("#b9651f", "M26 20l2 7 2-8z")],
  ],
  panda: [
    "#a9d8a0",
    [spot(ink, 15, 20, 7.5), head("#fff", 22)],
    [spot(ink, 22.5, 35, 5.5, 6.5), spot("#fff", 23.5, 34, 2.6), spot(ink, 24, 34, 1.5), snout()],
  ],
  monkey: [
    "#fdeab0",
    [spot("#8b5a36", 11, 36, 7), spot("#f0cfa2", 11, 36, 4), head("#8b5a36", 20, 21)],
    [
      patch("#f0cfa2", "M32.2 29c-7-9-20 1-12 11q-4 14 12 14z"),
      [eye(26), spot(ink, 30, 41, 0.9), line("M24 45q3 4.5 8 4.5")],
    ],
  ],
  fox: [
    "#bfe3f2",
    [patch("#dd6226", "M32.2 19H26L12 8q-3 14 0 22L6 39l26.2 17z"), patch(ink, "M15 15v9l6-4z")],
    [patch(cream, "M6 39q20-4 26.2 12v5Q16 52 6 39"), eye(23), spot(ink, 32, 51, 3.2, 2.5)],
  ],
  lion: [
    "#cfe8c4",
    [
      patch("#a9531f", "M32.2 5l-8 6-10-1-1 10-8 6 4 9-4 10 9 4 2 10 9-2 7.2 5z"),
      [spot("#f2bb4e", 19, 22, 4.5), head("#f2bb4e", 17, 18)],
    ],
    [spot(cream, 28, 45, 5.5, 4.5), eye(25, 33), snout()],
  ],
  owl: [
    "#4c5590",
    [patch("#a9825c", "M12 32 11 11l18 9z"), head("#a9825c", 22, 20)],
    [
      spot(cream, 22, 34, 9.5),
      spot("#f4bb35", 23, 34, 5.5),
      eye(23, 34, 3.4),
      patch("#e8762c", "M32.2 38 28 42l4.2 8z"),
    ],
  ],
  dragon: [
    "#f6c3a0",
    [
      patch(cream, "M18 25q-7-8-3-18 3 9 11 12z"),
      patch("#b23c23", "M32.2 9 27 20h5.2zM15 28 3 26l5 8-3 6 10 2z"),
      head("#2f9480", 19, 20),
    ],
    [
      [spot("#f7d84a", 24, 32, 4), spot(ink, 24.5, 32, 1.4, 3.2), line("M19 26l9 3")],
      patch("#8ed3b4", "M32.2 38a14 9.5 0 0 0 0 19z"),
      [spot(ink, 28, 43, 1.3), patch("#fff", "M24 49l2 5 2.5-4z"), line("M22 48q5 3 10 3")],
    ],
  ],
};

/** A rival's face, `size` pixels wide. It is only a picture: its name goes beside it. */
export function Face({ face, size = 48 }: { face: FaceName; size?: number }) {
  const [ground, outline, features] = drawings[face];
  return (
    <svg class="rival-face" viewBox="0 0 64 64" width={size} height={size} stroke-linecap="round" aria-hidden="true">
      <rect width="64" height="64" rx="18" fill={ground} />
      <Both>{outline}</Both>
      <Both>{features}</Both>
    </svg>
  );
}
