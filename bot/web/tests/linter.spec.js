import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";

test("the linter knows what Safari 15.4 lacks", async () => {
  const linter = new ESLint();
  const complaints = async (code) => {
    const [{ messages }] = await linter.lintText(code, { filePath: "page/probe.js" });
    return messages.filter(({ ruleId }) => ruleId === "own/oldest-browser").length;
  };
  for (const code of [
    "AbortSignal.any([])",
    "Object.groupBy([])",
    "[].toSorted()",
    "new CompressionStream()",
  ])
    expect(await complaints(code), code).toBe(1);
  expect(await complaints("AbortSignal.abort(); [].at(-1); new BroadcastChannel('')")).toBe(0);
});
