// Scroll the channel so that tapped keys stay where they are, and new buttons come into view.
// simcord holds the top of the screen still, but a game's buttons are at the end of its message.

import { BUTTONS, labelsOf } from "./buttons.js";
// Its observer has to run first, so that no message is measured without its pictures.
import "./pictures.js";

const list = document.getElementById("channel-message-list");
const seen = new WeakSet();
const sizes = new ResizeObserver(adjust);

/** The message that is kept in place, or null while the reader is in the middle of one. */
let followed = null;
/** The labels that its buttons had when one was tapped. */
let tappedLabels = null;
/** The message that was last picked in simcord's sidebar. */
let picked = null;
/** The measurements from before the change that is being adjusted for. */
let before = measure();

/** Return how far down the whole list an element's top and bottom are. */
function placeOf(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const start = list.getBoundingClientRect().top - list.scrollTop;
  return { top: top - start, bottom: bottom - start };
}

function measure() {
  return {
    scrollTop: list.scrollTop,
    size: `${list.scrollHeight} ${list.clientHeight}`,
    keys: followed && placeOf(followed.querySelector(BUTTONS) ?? followed).top,
    end: followed && placeOf(followed).bottom,
  };
}

function follow(message, labels = null) {
  followed = message;
  tappedLabels = labels;
  before = measure();
}

/** Return the message that has just been picked or has just arrived, if there is one. */
function nextToShow() {
  const wasPicked = picked;
  picked = list.querySelector(".message-surface");
  if (picked && picked !== wasPicked) return picked;
  const newest = list.lastElementChild;
  const isLost = followed && !followed.isConnected;
  return newest && (isLost || !seen.has(newest)) ? newest : null;
}

function adjust() {
  const next = nextToShow();
  if (next) {
    list.scrollTop = placeOf(next).top;
    follow(next);
  }
  for (const message of list.children) {
    if (!seen.has(message)) sizes.observe(message);
    seen.add(message);
  }
  if (followed?.isConnected) {
    const now = measure();
    const wanted =
      labelsOf(followed) === tappedLabels
        ? before.scrollTop + now.keys - before.keys
        : Math.max(before.scrollTop + now.end - before.end, now.end - list.clientHeight);
    if (Math.abs(wanted - now.scrollTop) >= 1) list.scrollTop = wanted;
  }
  before = measure();
}

function noteScroll() {
  const now = measure();
  if (now.size !== before.size) {
    adjust(); // The browser scrolled, because the list got shorter.
  } else if (now.scrollTop !== before.scrollTop) {
    const endsInView = (message) => {
      const below = placeOf(message).bottom - now.scrollTop;
      return below > 0 && below <= list.clientHeight + 1;
    };
    follow([...list.children].findLast(endsInView) ?? null);
  }
}

function noteTap({ target }) {
  const message = target.closest(`${BUTTONS}, .preview-select`)?.closest("article");
  if (message) follow(message, labelsOf(message));
}

list.addEventListener("scroll", noteScroll, { passive: true });
list.addEventListener("click", noteTap, { capture: true });
sizes.observe(list);
new MutationObserver(adjust).observe(list, {
  childList: true,
  subtree: true,
  attributeFilter: ["class"],
});
