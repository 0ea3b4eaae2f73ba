// Keeps the second half of a double tap from whatever the first half has put under the finger, and shows that a
// tap is on its way.

/** Taps closer than this, in milliseconds and in pixels, are one double tap. */
const [soon, near] = [450, 32];

/** What tells a control from others, whichever element it is drawn in. */
function identityOf(target: Element | null) {
  const control = target?.closest("button, a, label, input, select, summary");
  return control?.getAttribute("data-key") ?? control?.getAttribute("href") ?? control;
}

/** The control that was last pressed. */
let pressed: Element | null | undefined;

/** Marks that control as busy until the work that it began is done. */
export function showOnItsWay<Outcome>(work: Promise<Outcome>) {
  const control = pressed;
  control?.setAttribute("aria-busy", "true");
  return work.finally(() => control?.removeAttribute("aria-busy"));
}

/** Starts watching every click. */
export function ignoreStrayTaps() {
  let first = { x: 0, y: 0, at: -soon, identity: identityOf(null) };
  // A mouse counts its own double clicks, but not every phone counts taps.
  let isFinger = false;
  addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"), { capture: true });
  const onClick = (event: MouseEvent) => {
    pressed = (event.target as Element).closest("button");
    if (event.detail === 0) return;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const isSecond = event.detail > 1 || (isFinger && at - first.at < soon);
    const hasMoved = first.identity && identityOf(document.elementFromPoint(first.x, first.y)) !== first.identity;
    if (isSecond && hasMoved && Math.hypot(x - first.x, y - first.y) < near) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { x, y, at, identity: identityOf(document.elementFromPoint(x, y)) };
    }
  };
  addEventListener("click", onClick, { capture: true });
}
