// Send a tap that comes while the last one is being answered, once that answer is in.
// simcord drops it, so a code that is tapped in quickly would lose pegs.

import { BUTTONS, buttonsOf, labelsOf } from "./buttons.js";

const PEG = /^\D*\d$/;
const list = document.getElementById("channel-message-list");
const waiting = [];
let lastLabel = null;

function isBlocked(button) {
  return button.getAttribute("aria-disabled") === "true";
}

function noteTap(event) {
  const button = event.target.closest(BUTTONS);
  if (!button || !event.isTrusted) return;
  const label = button.textContent;
  // Only a peg is meant twice in a row. Any other button has been double-clicked.
  const isMeant = label !== lastLabel || PEG.test(label);
  lastLabel = label;
  if (!isBlocked(button) && !waiting.length) return;
  event.stopPropagation();
  const message = button.closest("article");
  if (isMeant) waiting.push({ message, label, labels: labelsOf(message) });
}

function sendNext() {
  if (!waiting.length) return;
  const { message, label, labels } = waiting[0];
  const button = buttonsOf(message).find((each) => each.textContent === label);
  if (!message.isConnected || labelsOf(message) !== labels || button.disabled) {
    waiting.length = 0; // They were meant for buttons that are gone.
  } else if (!isBlocked(button)) {
    waiting.shift();
    button.click();
  }
}

list.addEventListener("click", noteTap, { capture: true });
// The timeout lets simcord finish with the answer first.
new MutationObserver(() => setTimeout(sendNext)).observe(list, {
  childList: true,
  subtree: true,
  attributeFilter: ["aria-disabled"],
});
