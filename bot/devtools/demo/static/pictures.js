// Keep an edited message's old pictures on show until its new ones have loaded.
// simcord rebuilds the message with empty pictures, which makes everything below them jump.

const PICTURES = ".gallery-image:not(.is-old)";
const list = document.getElementById("channel-message-list");
const loadedIn = new WeakMap();

function noteLoaded({ target: picture }) {
  if (!picture.matches(PICTURES)) return;
  const message = picture.closest("article");
  const loaded = loadedIn.get(message) ?? [];
  loaded[[...message.querySelectorAll(PICTURES)].indexOf(picture)] = picture;
  loadedIn.set(message, loaded);
  picture.parentElement.querySelector(".is-old")?.remove();
  picture.classList.remove("is-loading");
}

function showOldPictures() {
  for (const message of list.children) {
    message.querySelectorAll(PICTURES).forEach((picture, index) => {
      const old = loadedIn.get(message)?.[index];
      if (!old || old.isConnected) return;
      old.classList.add("is-old");
      picture.classList.add("is-loading");
      picture.after(old);
    });
  }
}

list.addEventListener("load", noteLoaded, { capture: true });
new MutationObserver(showOldPictures).observe(list, { childList: true, subtree: true });
