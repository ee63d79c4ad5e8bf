import { attempt } from "./api.js";
import { segments, toggle } from "./controls.js";
import { button, html, row } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { handOver, leave } from "./session.js";
import { confirmed, inform, sheet } from "./sheet.js";
import { t } from "./words.js";

/** @param {Session | null} session */
export function showSettings(session) {
  const switched = (/** @type {"letters" | "confirm" | "sound" | "buzz"} */ name) =>
    toggle(t(`setting-${name}`), preference(name) === "on", (isOn) => prefer(name, isOn ? "on" : "off"));
  const themes = /** @type {[string, string][]} */ (
    ["system", "light", "dark"].map((theme) => [theme, t(theme)])
  );
  const telling = (/** @type {() => Promise<unknown>} */ work) => () =>
    attempt(work, (text) => inform(t("settings"), text));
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
    session && html("p", { className: "faint" }, t("signed-in", { name: session.name })),
    session?.isLocal === false && button(t("hand-over"), telling(handOver)),
    row(
      session &&
        button(
          t("sign-out"),
          telling(() => leave("sign-in")),
        ),
      session?.isLocal === false && button(t("revoke"), telling(revoke)),
    ),
  ]);
}

async function revoke() {
  if (await confirmed(t("revoke"), t("revoke-question"))) await leave("session");
}
