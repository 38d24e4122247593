import { equal } from "node:assert/strict";
import { test } from "node:test";
import { type Figures, standingOfBest } from "./ties";

const best: Figures = { best: true, estimate: 0.4, error: 0.03, share: [0.7, 0.6, 0.8] };
const beside = (rival: Partial<Figures>) =>
  standingOfBest([best, { ...best, best: false, ...rival }]);

test("a best move that looks worse than another is called tied only within the margins", () => {
  equal(beside({ estimate: 0.3 }), null);
  equal(beside({ estimate: null, share: null }), null);
  equal(beside({ estimate: 0.45 }), "tied");
  equal(beside({ share: [0.8, 0.7, 0.9] }), "tied");
  equal(beside({ estimate: 0.5, share: [0.8, 0.7, 0.9] }), "apart");
});
