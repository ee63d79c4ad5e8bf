import { insist, keepKey } from "./api.js";
import { primaryButton, segments, toggle } from "./controls.js";
import { button, html, row } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { confirmed, sheet } from "./sheet.js";
import { signIn } from "./sign-in.js";
import { t } from "./words.js";

/** @param {Session | null} session */
export function showSettings(session) {
  const switched = (/** @type {"letters" | "confirm" | "sound" | "buzz"} */ name) =>
    toggle(t(`setting-${name}`), preference(name) === "on", (isOn) => prefer(name, isOn ? "on" : "off"));
  const themes = /** @type {[string, string][]} */ (
    ["system", "light", "dark"].map((theme) => [theme, t(theme)])
  );
  const hasOwnLinks = session !== null && !session.isLocal && !session.isSharedLink;
  return sheet(t("settings"), () => [
    segments(t("theme"), themes, preference("theme"), (theme) => prefer("theme", theme)),
    segments(
      t("language"),
      Object.entries({ en: "English", ja: "日本語" }),
      preference("language"),
      (language) => {
        prefer("language", language);
        location.reload();
      },
    ),
    switched("confirm"),
    switched("sound"),
    "vibrate" in navigator && switched("buzz"),
    switched("letters"),
    html("p", { className: "faint with-keyboard" }, t("keys")),
    session?.maySignIn && primaryButton(t("sign-in", { name: session.name }), signIn),
    session?.isSignedIn && html("p", { className: "faint" }, t("signed-in", { name: session.name })),
    row(
      session?.isSignedIn && button(t("sign-out"), () => leave("sign-in")),
      hasOwnLinks && button(t("revoke"), revoke),
    ),
  ]);
}

async function revoke() {
  if (await confirmed(t("revoke"), t("revoke-question"))) await leave("session");
}

/** @param {string} path */
async function leave(path) {
  await insist(path, { method: "DELETE" }).catch(() => null);
  keepKey(null);
  location.hash = "";
  location.reload();
}
