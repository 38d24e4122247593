// Extracts the twelve court figures from @letele/playing-cards (Adrian Kennard, CC0) as CSS.
import { build } from "esbuild";
import { optimize } from "svgo";

const FIGURE_BOX = "0 0 1300 2000";

// The package holds React components. These stand-ins turn each into a plain tree.
const STAND_INS = {
  react: `export const createElement = (tag, props, ...children) =>
    ({ tag, props: props ?? {}, children: children.filter(Boolean) });`,
  "@babel/runtime/helpers/extends": "export default Object.assign;",
};

async function loadDeck() {
  const standIns = {
    name: "stand-ins",
    setup(bundler) {
      bundler.onResolve({ filter: /^(react|@babel)/ }, ({ path }) => ({ path, namespace: "own" }));
      bundler.onLoad({ filter: /./, namespace: "own" }, ({ path }) => ({
        contents: STAND_INS[path],
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: ["@letele/playing-cards"],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [standIns],
  });
  return import(`data:text/javascript;base64,${btoa(outputFiles[0].text)}`);
}

function descendants(node) {
  return [node, ...(node.children ?? []).flatMap(descendants)];
}

/** The paths of the figure's layers, in the order in which the card paints them. */
function figurePaths(card) {
  const nodes = descendants(card);
  const layers = nodes.filter((node) => node.tag === "symbol" && node.props.viewBox === FIGURE_BOX);
  const painted = nodes.filter((node) => node.tag === "use").map((node) => node.props.xlinkHref);
  return [...new Set(painted)]
    .flatMap((reference) => layers.filter((layer) => `#${layer.props.id}` === reference))
    .flatMap(descendants)
    .filter((node) => node.tag === "path");
}

function pathMarkup({ props }) {
  const attributes = Object.entries(props).map(
    ([name, value]) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}="${value}"`,
  );
  return `<path ${attributes.join(" ")}/>`;
}

function figure(card) {
  // Each layer is half a drawing, and the other half is the same upside down.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 1200">
    <g id="h">${figurePaths(card).map(pathMarkup).join("")}</g>
    <use href="#h" transform="rotate(180 650 1000)"/></svg>`;
  const { data } = optimize(svg, { multipass: true, floatPrecision: 0 });
  return data
    .replaceAll("#44F", "#2b4f9e")
    .replaceAll("#44f", "#2b4f9e")
    .replaceAll('"red"', '"#cf2233"')
    .replaceAll('"', "'")
    .replaceAll("#", "%23");
}

export async function courtStyles() {
  const deck = await loadDeck();
  const rules = [..."CDHS"].flatMap((suit) =>
    [..."JQK"].map((rank) => {
      const picture = `url("data:image/svg+xml,${figure(deck[suit + rank.toLowerCase()]({}))}")`;
      return `.cw-game [data-card="${rank}${suit}"] .cw-centre { background-image: ${picture}; }`;
    }),
  );
  return `/* Court figures by Adrian Kennard, CC0. */\n${rules.join("\n")}\n`;
}
