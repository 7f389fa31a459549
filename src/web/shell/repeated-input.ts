// One gesture makes one action. The second half of a double tap, a double click or Enter struck twice would
// otherwise fall on whatever the first half brought up: the next question, a dialog's yes, another page.

/** In milliseconds, from the end of one press to the start of the next. Phones tell a double tap by the same. */
const TOO_SOON = 300;
/** In pixels. A finger does not come down twice on the very same spot. */
const SAME_PLACE = 32;

/** The last press of a control, until other input shows that the player has moved on. A key has no place. */
let last: { time: number; place?: { x: number; y: number } } | null = null;
let pointerRepeats = false;

/** A control inside `data-repeats`, such as a stepper, is meant to be pressed again and again. */
function isGuarded(target: EventTarget | null, controls: string): boolean {
  return target instanceof Element && !!target.closest(controls) && !target.closest("[data-repeats]");
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown({ timeStamp, clientX, clientY }: PointerEvent): void {
  pointerRepeats =
    !!last?.place &&
    timeStamp - last.time < TOO_SOON &&
    Math.hypot(clientX - last.place.x, clientY - last.place.y) < SAME_PLACE;
}

function onClick(event: MouseEvent): void {
  // A click that counts no presses comes from a key or a script.
  if (event.detail === 0) return;
  const place = { x: event.clientX, y: event.clientY };
  if (pointerRepeats) swallow(event);
  else last = isGuarded(event.target, "button, a") ? { time: event.timeStamp, place } : null;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, timeStamp } = event;
  const presses = key === "Enter" ? isGuarded(target, "*") : key === " " && isGuarded(target, "button");
  if (!presses) last = null;
  else if (event.repeat || (last && !last.place && timeStamp - last.time < TOO_SOON)) swallow(event);
  else last = { time: timeStamp };
}

export function ignoreRepeatedInput(): void {
  addEventListener("pointerdown", onPointerDown, true);
  // This is what would move the focus, drag a slider or select a word.
  addEventListener("mousedown", (event) => pointerRepeats && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("input", () => (last = null), true);
}
