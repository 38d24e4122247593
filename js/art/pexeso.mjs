// Extracts the built-in Pexeso deck from Microsoft's Fluent Emoji (MIT).

import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { optimize } from "svgo";

const SOURCE = "@iconify-json/fluent-emoji-flat/icons.json";
const TARGET = new URL("../../src/cardwidget/pexeso/pictures.json", import.meta.url);

// A game of n pairs uses the first n, so those most unlike in shape and colour come first.
// Their names are in the locales' decks.toml.
const PICTURES = `
  red-apple frog sun spouting-whale grapes fox rocket soccer-ball
  butterfly cactus house banana penguin rainbow automobile pig-face
  guitar umbrella carrot lady-beetle crown sailboat mushroom owl
  watermelon bicycle four-leaf-clover alarm-clock elephant key snowflake wrapped-gift
  octopus pizza balloon turtle scissors light-bulb anchor honeybee
  evergreen-tree airplane gem-stone fire snail glasses ice-cream top-hat pencil cherries
`
  .trim()
  .split(/\s+/);

export async function buildPexesoPictures() {
  const set = JSON.parse(await readFile(createRequire(import.meta.url).resolve(SOURCE), "utf8"));
  const pictures = Object.fromEntries(PICTURES.map((name) => [name, drawing(set, name)]));
  await writeFile(TARGET, `${JSON.stringify(pictures, null, 2)}\n`);
}

function drawing(set, name) {
  const { body, width = set.width, height = set.height } = set.icons[name];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  // Single quotes need no escaping, in JSON or in a data URI.
  return optimize(svg, { floatPrecision: 1, multipass: true }).data.replaceAll('"', "'");
}
