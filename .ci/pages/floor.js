// Lint the given styles and scripts against the oldest browsers of package.json's browserslist,
// by MDN's compatibility data. What is under `@supports`, or is reached with `?.`, may be newer.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import browserslist from "browserslist";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that lacks one of these skips it, and loses nothing. */
const HARMLESS = /^(-webkit-.*|cursor|forced-color-adjust|scrollbar-width)$/;
/** It tells a browser that it is too old, so any must be able to read it. */
const FOR_ANY_BROWSER = /\/start\.js$/;
const UNITS = [
  [/\dcq(w|h|i|b|min|max)\b/, css.types.length.container_query_length_units],
  [/\d[dls]v(w|h|i|b|min|max)\b/, css.types.length.viewport_percentage_units_dynamic],
  [/\dr?lh\b/, css.types.length.lh],
];

/** The oldest version of each browser, by MDN's name for it. */
const floor = new Map();
for (const each of browserslist()) {
  const [name, version] = each.replace("ios_saf", "safari_ios").split(" ");
  floor.set(name, Math.min(floor.get(name) ?? Infinity, parseFloat(version)));
}

/** The browsers of the floor that lack a feature. */
function lacking(feature) {
  const number = (version) => parseFloat(String(version).replace("≤", ""));
  const hasIt = (name, version) =>
    [feature.__compat.support[name]]
      .flat()
      .some(
        (way) =>
          !(way.flags || way.prefix || way.alternative_name) &&
          number(way.version_added) <= version &&
          !(number(way.version_removed) <= version),
      );
  return feature?.__compat ? [...floor].filter((browser) => !hasIt(...browser)) : [];
}

/** Whatever has this name, anywhere in a part of the data. */
function named(name, tree) {
  return Object.entries(tree).flatMap(([key, branch]) =>
    key === "__compat" ? [] : key === name ? [branch] : named(name, branch),
  );
}

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const isSafeToSkip = ({ prop, parent }) =>
  HARMLESS.test(prop) || parent.some((other) => other.prop === `-webkit-${prop}`);

/** Each use, as its line, its name and the features that it may be. */
function usesInStyles(source) {
  const uses = [];
  postcss.parse(source).walk((node) => {
    for (let above = node; above; above = above.parent) if (above.name === "supports") return;
    const use = (name, ...features) => uses.push([node.source.start.line, name, features]);
    if (node.type !== "decl" && node.type !== "comment" && node.parent.type === "rule")
      use("nesting", css.selectors.nesting);
    if (node.type === "atrule") {
      use(`@${node.name}`, css["at-rules"][node.name]);
      if (/[<>]/.test(node.params)) use("a range", css["at-rules"].media.range_syntax);
    } else if (node.type === "rule") {
      for (const name of matches(node.selector, /:([a-z-]+)/g)) use(name, css.selectors[name]);
    } else if (node.type === "decl" && !isSafeToSkip(node)) {
      const property = css.properties[node.prop];
      use(node.prop, property);
      use(`${node.prop}: ${node.value}`, property?.[node.value]);
      for (const name of matches(node.value, /([\w-]+)\(/g)) use(name, ...named(name, css.types));
      for (const [unit, feature] of UNITS) if (unit.test(node.value)) use(node.value, feature);
    }
  });
  return uses;
}

const INTERFACES = { ...api, ...javascript.builtins, Window: { ...api, ...api.Window } };
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window" };

/** A method's owner is not known, so it passes if any interface has it, or the scripts do. */
function usesInScript(nodes, ownNames) {
  const uses = [];
  const tested = new Set(
    nodes.flatMap((node) => (node.optional ? (node.object ?? node.callee) : [])),
  );
  for (const node of nodes) {
    const use = (name, ...features) => uses.push([node.loc.start.line, name, features]);
    if (tested.has(node)) continue;
    if (node.type === "StaticBlock") use("static", javascript.classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(node.regex?.pattern))
      use("lookbehind", javascript.regular_expressions.lookbehind_assertion);
    if (node.type === "Identifier" && !ownNames.has(node.name))
      use(node.name, INTERFACES.Window[node.name] ?? INTERFACES[node.name]);
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [node.object.name, node.property.name];
      const members = INTERFACES[INSTANCES[owner] ?? owner];
      use(`${owner}.${name}`, members?.[`${name}_static`] ?? members?.[name]);
    }
    const method = !node.optional && node.callee?.property?.name;
    if (method && !ownNames.has(method) && !INTERFACES[node.callee.object.name])
      use(`${method}()`, ...Object.values(INTERFACES).map((each) => each[method]));
  }
  return uses;
}

function nodesOf(file) {
  const isModule = !FOR_ANY_BROWSER.test(file);
  const syntax = isModule ? { ecmaVersion: 2022, sourceType: "module" } : { ecmaVersion: 5 };
  const nodes = [];
  try {
    const program = parse(readFileSync(file, "utf8"), { ...syntax, locations: true });
    full(program, (node) => nodes.push(node));
  } catch (fault) {
    report(`${file}: ${fault.message}, in ECMAScript ${syntax.ecmaVersion}`);
  }
  return nodes;
}

function namesDefinedBy(node) {
  if (node.params) return [node.id, ...node.params].map((each) => each?.name);
  if (node.type === "VariableDeclarator") return [node.id.name];
  if (node.type === "ObjectPattern") return node.properties.map((each) => each.value?.name);
  if (node.type === "ArrayPattern") return node.elements.map((each) => each?.name);
  return node.type === "MethodDefinition" ? [node.key.name] : [];
}

function report(message) {
  console.error(message);
  process.exitCode = 1;
}

const files = process.argv.slice(2);
const scripts = new Map(files.filter((f) => f.endsWith(".js")).map((f) => [f, nodesOf(f)]));
const ownNames = new Set([...scripts.values()].flat().flatMap(namesDefinedBy));
for (const file of files.filter((each) => !each.endsWith(".ts"))) {
  const uses = scripts.has(file)
    ? usesInScript(scripts.get(file), ownNames)
    : usesInStyles(readFileSync(file, "utf8"));
  for (const [line, name, features] of uses) {
    const gaps = features.filter(Boolean).map(lacking);
    if (gaps.length && gaps.every((each) => each.length))
      report(
        `${file}:${line}: ${name} is not in ${gaps[0].map((each) => each.join(" ")).join(", ")}`,
      );
  }
}
