// Keep an edited message's old pictures on show until its new ones have loaded.
// simcord rebuilds the message with empty pictures, which makes everything below them jump.
// If it looks between an edit and the news of it, it calls the replaced pictures unavailable.

const PICTURES = ".gallery-image:not(.is-old), .gallery-item .media-unavailable";
const list = document.getElementById("channel-message-list");
const loadedIn = new WeakMap();
const seenFrames = new WeakSet();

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
    const loaded = loadedIn.get(message) ?? [];
    message.querySelectorAll(PICTURES).forEach((picture, index) => {
      const old = loaded[index];
      const frame = picture.closest(".gallery-item");
      const wasSeen = seenFrames.has(frame);
      seenFrames.add(frame);
      if (!old || old.isConnected) return;
      if (wasSeen) {
        delete loaded[index]; // The new picture failed to load, which an old one must not hide.
        return;
      }
      old.classList.add("is-old");
      picture.classList.add("is-loading");
      picture.after(old);
    });
  }
}

list.addEventListener("load", noteLoaded, { capture: true });
new MutationObserver(showOldPictures).observe(list, { childList: true, subtree: true });
