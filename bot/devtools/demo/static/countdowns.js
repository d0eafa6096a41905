// Keep each countdown in step with the bot's clock, as Discord does.
// simcord words it once, and from the time of its last refresh.

const TICK_MS = 1000;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
/** Discord's other kinds of timestamp all show a year or a time of day. */
const FIXED_TIME = /\d{4}|\d:\d\d/;
const list = document.getElementById("channel-message-list");

/** The bot's time in seconds since 1970, once it is known. */
let now = null;

function wordsFor(seconds) {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS.at(-1);
  const format = new Intl.RelativeTimeFormat(window.simcordPreview.profile.locale);
  return format.format(Math.round(seconds / length), unit);
}

function rewrite() {
  if (now === null) return;
  for (const time of list.querySelectorAll("time.discord-timestamp[datetime]")) {
    const words = wordsFor(Date.parse(time.dateTime) / 1000 - now);
    if (words === time.textContent || FIXED_TIME.test(time.textContent)) continue;
    time.setAttribute("aria-live", "off"); // A screen reader would read out every second.
    time.textContent = words;
  }
}

async function tick() {
  try {
    now = await (await fetch("/spelkast/now")).json();
    rewrite();
  } catch {
    // simcord's own status line says when the demo can't be reached.
  }
  setTimeout(tick, TICK_MS);
}

new MutationObserver(rewrite).observe(list, { childList: true, subtree: true });
tick();
