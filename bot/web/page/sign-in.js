import { ask, attempt } from "./api.js";
import { iconButton, primaryButton } from "./controls.js";
import { html, part } from "./dom.js";
import { inform } from "./sheet.js";
import { t } from "./words.js";

/** The offer covers the opponent's clock, so it makes way soon, or at the first touch. It stays in the menu. */
const SHOWN_FOR = 15_000;

export async function signIn() {
  const send = async () => {
    await ask("sign-in", {});
    document.querySelector(".toast")?.remove();
    await inform(t("title"), t("signed-in-now"));
    location.reload();
  };
  await attempt(send, (text) => inform(t("title"), text));
}

/** @param {Session} session */
export function offerSignIn(session) {
  /** @returns {void} */
  const dismiss = () => offer.remove();
  const offer = html(
    "div",
    { className: "toast fresh" },
    primaryButton(html("bdi", {}, t("sign-in", { name: session.name })), signIn),
    iconButton({ icon: "close", label: t("not-now"), act: dismiss }),
  );
  document.querySelector(".toast")?.remove();
  document.body.append(offer);
  setTimeout(dismiss, SHOWN_FOR);
  part("main").addEventListener("pointerdown", dismiss, { once: true });
}
