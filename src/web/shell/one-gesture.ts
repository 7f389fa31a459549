// One gesture makes one action. A second or third tap, click or Enter would otherwise fall on whatever the first
// brought up: the next question, a dialog's yes, another page. So the controls under the hand rest, and look
// it, until the hand has been still and they have not changed for long enough to be seen.

/** In milliseconds. Systems count presses up to 500 ms apart as a double click. */
const REST = 600;
/** In pixels. A finger does not come down twice on the very same spot. */
const REACH = 24;
const CONTROLS = "button, a, summary, input";

/** Where the last press fell, until other input shows that the player has moved on. */
let hand: { x: number; y: number } | "keyboard" | null = null;
/** The controls under the hand, each with the words that it showed when last looked at. */
let under = new Map<Element, string | null>();
let dimmed: Element[] = [];
let readyAt = 0;
let timer: number | undefined;
let pressRepeats = false;

/** A control inside `data-repeats`, such as a stepper, is meant to be pressed again and again. */
function isGuarded(target: EventTarget | null, controls: string): boolean {
  return target instanceof Element && !!target.closest(controls) && !target.closest("[data-repeats]");
}

function isWithinReach({ left, right, top, bottom }: DOMRect): boolean {
  if (!hand || hand === "keyboard") return false;
  const { x, y } = hand;
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < REACH;
}

function controlsUnderHand(): Element[] {
  const focused = document.activeElement;
  // Enter in a field presses its form's button.
  const pressed =
    focused instanceof HTMLInputElement ? focused.form?.querySelector("[type=submit]") : focused;
  return [...document.querySelectorAll(CONTROLS)].filter(
    (control) =>
      isGuarded(control, CONTROLS) &&
      (hand === "keyboard" ? control === pressed : isWithinReach(control.getBoundingClientRect())),
  );
}

function dim(controls: readonly Element[]): void {
  for (const control of dimmed) control.removeAttribute("aria-disabled");
  dimmed = controls.filter((control) => !control.hasAttribute("aria-disabled"));
  for (const control of dimmed) control.setAttribute("aria-disabled", "true");
}

function restFrom(time: number): void {
  readyAt = Math.max(readyAt, time + REST);
  under = new Map(controlsUnderHand().map((control) => [control, control.textContent]));
  dim([]);
  dim([...under.keys()]);
  clearTimeout(timer);
  timer = window.setTimeout(() => dim([]), readyAt - performance.now());
}

function moveOn(): void {
  hand = null;
  readyAt = 0;
  dim([]);
}

/** A control can also come under the hand long after the press, as when the coach has thought. */
function watchControls(): void {
  if (hand && controlsUnderHand().some((control) => under.get(control) !== control.textContent))
    restFrom(performance.now());
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown({ timeStamp, clientX, clientY, target }: PointerEvent): void {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const isUnderHand = isWithinReach(new DOMRect(clientX, clientY)) || (!!control && under.has(control));
  pressRepeats = timeStamp < readyAt && isUnderHand;
  if (pressRepeats) restFrom(timeStamp);
  else moveOn();
}

function onClick(event: MouseEvent): void {
  // A click that counts no presses comes from a key or a script.
  if (event.detail === 0) return;
  if (pressRepeats) swallow(event);
  else if (!isGuarded(event.target, "button, a")) return;
  hand = { x: event.clientX, y: event.clientY };
  restFrom(event.timeStamp);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, timeStamp } = event;
  const presses = key === "Enter" ? isGuarded(target, "*") : key === " " && isGuarded(target, "button");
  if (!presses) moveOn();
  else {
    if (event.repeat || (hand === "keyboard" && timeStamp < readyAt)) swallow(event);
    hand = "keyboard";
    restFrom(timeStamp);
  }
}

export function keepToOneActionPerGesture(): void {
  addEventListener("pointerdown", onPointerDown, true);
  // This is what would move the focus, drag a slider or select a word.
  addEventListener("mousedown", (event) => pressRepeats && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // A finger that scrolls cancels its press.
  for (const type of ["input", "wheel", "pointercancel"]) addEventListener(type, moveOn, true);
  addEventListener("scroll", watchControls, true);
  new MutationObserver(watchControls).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
