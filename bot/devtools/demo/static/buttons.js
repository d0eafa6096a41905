// Find and compare the buttons of a message, which simcord makes anew at each edit.

export const BUTTONS = ".component-button";

export function buttonsOf(message) {
  return [...message.querySelectorAll(BUTTONS)];
}

export function labelsOf(message) {
  return buttonsOf(message).map((button) => button.textContent).join("\n");
}
