// Says in a sentence what a step did, or how the searches came out.

import { capitalize, formatCost, formatCount } from "../lib/format.js";
import { formatTraced } from "./inspector.js";

/** @import { GridMap } from "./map.js" */
/** @import { Pane } from "./pane.js" */

/**
 * @param {Pane[]} panes
 * @param {GridMap} map
 */
export function tellStory(panes, map) {
  const running = panes.find((pane) => pane.replay && !pane.replay.finished);
  if (running) return (panes.length > 1 ? `${running.title}: ` : "") + tellStep(running, map);
  return (panes.length > 1 && compare(panes[0], panes[1])) || tellOutcome(panes[0]);
}

/**
 * @param {Pane} pane
 * @param {GridMap} map
 */
function tellStep({ replay }, map) {
  if (!replay?.step) return "Only the start is open.";
  const entry = replay.current;
  const { g, h, f } = replay.numbers(entry);
  const parts = `g ${formatTraced(g)}, h ${formatTraced(h)}`;
  /** @type {Record<string, string>} */
  const reasons = {
    astar: `which has the least f, ${formatTraced(f)} (${parts})`,
    dijkstra: `which has the least g, ${formatTraced(g)}`,
    bfs: "which has been open the longest",
  };
  const reason = reasons[replay.answer.engine ?? ""];
  const added = replay.entriesAfter[replay.step] - replay.entriesAfter[replay.step - 1];
  const effect = ["No neighbour gains", "One neighbour gains"][added] ?? `${added} neighbours gain`;
  return `Expand ${map.nameOf(map.pointOf(replay.cell[entry]))}, ${reason}. ${effect} a better way.`;
}

/** @param {Pane} pane */
function tellOutcome({ replay, title }) {
  if (!replay) return "";
  const { status, error = "", cost = 0, expanded, optimal, traced, engine } = replay.answer;
  if (status === "no-path") return "There is no path: walls cut the goal off from the start.";
  if (status !== "found") return `${capitalize(error)}.`;
  const work = `${formatCount(expanded)} ${expanded === 1 ? "cell" : "cells"}`;
  const outcome = `${title} expanded ${work} and found a path that costs ${formatCost(cost)}.`;
  if (!traced) return `${outcome} The ${engine} engine keeps no steps to play.`;
  return `${outcome} ${optimal ? "None is cheaper." : "A cheaper one may exist."}`;
}

/**
 * @param {Pane} a
 * @param {Pane} b
 */
function compare(a, b) {
  const [first, second] = [a.replay?.answer, b.replay?.answer];
  if (first?.status !== "found" || second?.status !== "found" || !first.cost || !second.cost) return "";
  if (first.expanded > second.expanded) return compare(b, a);
  const share = first.expanded / second.expanded;
  const work = first.expanded === second.expanded ? "as many cells as" : `${percent(share)} as many cells as`;
  const excess = first.cost / second.cost - 1;
  const dearer = `costs ${percent(Math.abs(excess))} ${excess > 0 ? "more" : "less"}`;
  return `${a.title} expanded ${work} ${b.title}, and its path ${Math.abs(excess) < 1e-9 ? "costs the same" : dearer}.`;
}

/** @param {number} share */
const percent = (share) => `${Number((100 * share).toPrecision(share < 0.995 ? 2 : 3))}%`;
