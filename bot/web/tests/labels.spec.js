// A label that a screen has not loaded throws when it is first needed, which may be in a rare corner.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";

const PAGE = join(import.meta.dirname, "../page");
const MESSAGES = readFileSync(join(PAGE, "../../locales/en/messages.ftl"), "utf8");

/** The source of a file and of all that it imports, by path. */
function sources(path, found = new Map()) {
  if (found.has(path)) return found;
  const text = readFileSync(path, "utf8");
  found.set(path, text);
  for (const [, name] of text.matchAll(/(?:from |(?<!\{)import\()"(\.[^"]+)"/g))
    if (!name.includes("screens/")) sources(join(dirname(path), name), found);
  return found;
}

test("each screen loads every label that it names", () => {
  const screens = readdirSync(join(PAGE, "screens")).map((name) => `screens/${name}`);
  for (const screen of ["main.js", ...screens]) {
    const text = [...sources(join(PAGE, screen)).values()].join("\n");
    const families = ["web", ...[...text.matchAll(/loadLabels\("(\w+)"\)/g)].map(([, family]) => family)];
    const named = [...text.matchAll(/\bt\("([\w-]+)"/g)].map(([, label]) => label);
    const isLoaded = (label) => families.some((family) => MESSAGES.includes(`\n${family}-${label} =`));
    expect(named.length, screen).toBeGreaterThan(0);
    expect(
      named.filter((label) => !isLoaded(label)),
      screen,
    ).toEqual([]);
  }
});
