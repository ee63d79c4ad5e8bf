/** A browser that blocks storage throws at the very mention of it. */
export function isStorageBlocked() {
  try {
    return !(navigator.cookieEnabled && localStorage && sessionStorage);
  } catch {
    return true;
  }
}

/** It is read each time, as another tab may have changed it. @returns {Record<string, string>} */
function chosen() {
  return isStorageBlocked() ? {} : JSON.parse(localStorage.getItem("preferences") ?? "{}");
}

addEventListener("storage", applyPreferences);

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.onchange = applyPreferences;

const defaults = {
  language: navigator.language.startsWith("ja") ? "ja" : "en",
  theme: "system",
  sound: "on",
  buzz: "on",
  letters: "off",
  confirm: "off",
  threats: "off",
};

/** @typedef {keyof typeof defaults} Name */

/** @param {Name} name */
export function preference(name) {
  return chosen()[name] ?? defaults[name];
}

/** @param {Name} name @param {string} value */
export function prefer(name, value) {
  localStorage.setItem("preferences", JSON.stringify({ ...chosen(), [name]: value }));
  applyPreferences();
}

/** A user's settings in chat hold here too, until they choose otherwise. @param {Session} session */
export function adoptSettings(session) {
  if (!session.isLocal) defaults.language = session.language;
  if (session.isDark) defaults.theme = "dark";
  if (session.hasLetters) defaults.letters = "on";
}

export function applyPreferences() {
  const root = document.documentElement;
  root.lang = preference("language");
  const systems = systemIsDark.matches ? "dark" : "light";
  root.dataset.theme = preference("theme") === "system" ? systems : preference("theme");
  root.dataset.letters = preference("letters");
}
