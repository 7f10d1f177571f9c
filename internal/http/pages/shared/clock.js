// Clocks that start from the server's figure, so that a phone set to the wrong time cannot matter.

/**
 * Returns the seconds since now. The monotonic clock may stand still while a phone sleeps, so the
 * wall clock counts too if it has gone further: time may seem to run out early, but never late.
 */
export function stopwatch() {
  const [steady, wall] = [performance.now(), Date.now()];
  return () => Math.floor(Math.max(performance.now() - steady, Date.now() - wall) / 1000);
}

/** @param {number} seconds */
function digits(seconds) {
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  return (seconds >= 3600 ? [Math.floor(seconds / 3600), ...parts] : parts).join(":");
}

/** @type {WeakMap<Element, () => void>} */
const faces = new WeakMap();

/** A clock that keeps itself current. @param {() => number} read @param {number} [urgentBelow] */
export function clock(read, urgentBelow = 0) {
  const face = document.createElement("span");
  face.setAttribute("role", "timer");
  const update = () => {
    const seconds = Math.max(0, read());
    if (face.textContent !== digits(seconds)) face.textContent = digits(seconds);
    face.classList.toggle("urgent", seconds < urgentBelow);
  };
  faces.set(face, update);
  update();
  return face;
}

const signals = new EventTarget();

/** @param {string} name */
const on = (name) => (/** @type {() => void} */ listener) => {
  signals.addEventListener(name, listener);
  return () => signals.removeEventListener(name, listener);
};

/** Calls back a few times a second. Returns how to stop. */
export const onTick = on("tick");

/** Calls back when the page may have missed something, and should ask the server again. Returns how to stop. */
export const onWake = on("wake");

/** Calls back whenever the page's stream has brought something. Returns how to stop. */
export const onNews = on("news");
export const tellNews = () => signals.dispatchEvent(new Event("news"));

const skew = () => Date.now() - performance.now();
let lastSkew = skew();

/** @param {boolean} woke */
function tick(woke) {
  if (woke || Math.abs(skew() - lastSkew) > 2000) signals.dispatchEvent(new Event("wake"));
  lastSkew = skew();
  signals.dispatchEvent(new Event("tick"));
  document.querySelectorAll("[role=timer]").forEach((face) => faces.get(face)?.());
}

setInterval(() => tick(false), 250);
addEventListener("online", () => tick(true));
addEventListener("offline", () => tick(true));
addEventListener("pageshow", (event) => tick(event.persisted));
document.addEventListener("visibilitychange", () => tick(!document.hidden));
