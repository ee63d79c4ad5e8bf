import { insist } from "./api.js";
import { confirmed, dialog } from "./dialog.js";
import { button, choice, html, row, toggle } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { t } from "./words.js";

/** @param {Session | null} session */
export function showSettings(session) {
  const switched = (/** @type {"letters" | "confirm"} */ name, /** @type {string} */ label) =>
    toggle(label, preference(name) === "on", (isOn) => prefer(name, isOn ? "on" : "off"));
  const themes = /** @type {[string, string][]} */ (["light", "dark"].map((theme) => [theme, t(theme)]));
  const languages = Object.entries({ en: "English", ja: "日本語" });
  return dialog(t("settings"), (close) => [
    html("h2", {}, t("settings")),
    choice(t("theme"), themes, preference("theme"), (theme) => prefer("theme", theme)),
    choice(t("language"), languages, preference("language"), (language) => {
      prefer("language", language);
      location.reload();
    }),
    row(switched("letters", t("letters")), switched("confirm", t("confirm-moves"))),
    html("p", { className: "faint" }, t("keys")),
    row(
      button(t("close"), () => close(null), { className: "primary" }),
      session?.isLocal === false && button(t("revoke"), revoke),
    ),
  ]);
}

async function revoke() {
  if (!(await confirmed(t("revoke-question")))) return;
  await insist("session", { method: "DELETE" });
  location.reload();
}
