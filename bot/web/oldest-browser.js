// An ESLint rule against whatever the oldest browser that we support does not have, by MDN's data.
import data from "@mdn/browser-compat-data" with { type: "json" };

const SAFARI = "15.4";

/** @param {import("@mdn/browser-compat-data").Identifier} feature */
function isTooNew(feature) {
  const statements = [feature.__compat?.support.safari_ios ?? []].flat();
  const versions = statements.map(({ version_added: added }) => String(added || Infinity).replace("≤", ""));
  return versions.every((version) => version.localeCompare(SAFARI, "en", { numeric: true }) > 0);
}

const interfaces = { ...data.api, ...data.javascript.builtins };
const members = Object.values(interfaces).flatMap((each) => Object.entries(each));
const oldNames = new Set(
  members.filter(([, member]) => !isTooNew(member)).map(([name]) => name.replace(/_static$/, "")),
);
const newNames = new Set(members.map(([name]) => name).filter((name) => !oldNames.has(name)));
const isKnownToBeNew = (/** @type {any} */ feature) => feature?.__compat !== undefined && isTooNew(feature);

/** @type {import("eslint").Rule.RuleModule} */
export const oldestBrowser = {
  create(context) {
    /** @param {import("estree").Node} node */
    const report = (node) =>
      context.report({ node, message: `Safari ${SAFARI} lacks ${context.sourceCode.getText(node)}.` });
    return {
      Program(program) {
        const { variables } = context.sourceCode.getScope(program);
        const tooNew = variables.filter(({ name }) =>
          isKnownToBeNew(interfaces[name] ?? data.api.Window[name]),
        );
        tooNew.flatMap(({ references }) => references).forEach(({ identifier }) => report(identifier));
      },
      MemberExpression(node) {
        if (node.computed || node.property.type !== "Identifier") return;
        const { name } = node.property;
        const owner = node.object.type === "Identifier" ? interfaces[node.object.name] : undefined;
        // A method's owner is not known without types. So its name counts only if nothing old has it too, and
        // if it has several words, which our own methods are unlikely to share.
        const isNewMethod = node.parent.type === "CallExpression" && /[A-Z]/.test(name) && newNames.has(name);
        if (isKnownToBeNew(owner?.[`${name}_static`] ?? owner?.[name]) || isNewMethod) report(node);
      },
    };
  },
};
