// The Streets tab: routes on a served extract.

import { fetchJSON, messageOf } from "../lib/api.js";
import { Camera } from "../lib/camera.js";
import { chosen, find, html, onClick, write } from "../lib/dom.js";
import { capitalize, formatMeters, formatSeconds } from "../lib/format.js";
import { handleZoomButtons } from "../lib/gestures.js";
import { keepUp } from "../lib/latest.js";
import { Surface } from "../lib/surface.js";
import { prefersStillness } from "../lib/theme.js";
import { Transport } from "../lib/transport.js";
import { Basemap } from "./basemap.js";
import { showDirections } from "./directions.js";
import { Exploration } from "./exploration.js";
import { drawsAreas, handleInput } from "./input.js";
import { project, projectBounds } from "./mercator.js";
import { drawOverlay, showScale } from "./overlay.js";
import { Trip } from "./trip.js";

/** @import { Point } from "../lib/camera.js" */
/** @import { Served } from "../main.js" */
/** @import { Route, Step } from "./directions.js" */

/** In pixels to a metre at the equator. */
const greatestScale = 6;
/** The most steps of a search that are recorded. */
const mostSteps = 100_000;

/**
 * @param {HTMLElement} view
 * @param {Served[]} served
 */
export function start(view, served) {
  const extracts = served.filter(({ kind }) => kind === "road");
  find(".absent", HTMLElement, view).hidden = extracts.length > 0;
  if (extracts.length === 0) return;
  const list = find("#streets-extracts", HTMLSelectElement);
  const profiles = find("#streets-profiles", HTMLElement);
  const watched = find("#streets-algorithm", HTMLSelectElement);
  const canvas = find("canvas", HTMLCanvasElement, view);
  const extract = () => extracts[list.selectedIndex];
  const camera = new Camera(greatestScale);
  /** @type {Point[]} */
  let line = [];
  /** @type {Point[]} */
  let stretch = [];
  /** @type {Exploration | undefined} */
  let exploration;
  let outcome = "";

  const surface = new Surface(canvas, camera, (context) => {
    const shown = transport.step === transport.length ? line : [];
    basemap.draw(context, shown);
    exploration?.draw(context, camera, transport.step);
    drawOverlay(context, camera, trip, shown, stretch);
    showScale(find(".scale", HTMLElement, view), camera);
  });
  const basemap = new Basemap(find(".viewport", HTMLElement, view), camera, () => surface.redraw());
  const transport = new Transport(view, (step) => {
    transport.tell(exploration?.tell(step) ?? "");
    surface.redraw();
  });
  const trip = new Trip(() => {
    refresh();
    if (trip.draft.length === 0) search();
  });

  const search = keepUp(view, async () => {
    const { request } = trip;
    const watching = watched.value && { algorithm: watched.value, trace: true, max_expansions: mostSteps };
    const asked = request && { ...request, ...watching, profile: chosen("streets-profile") };
    const { route, explored, failure } = asked ? await fetchRoute(extract().name, asked) : {};
    outcome = route ? `${formatSeconds(route.seconds)}, ${formatMeters(route.meters)}` : capitalize(failure ?? "");
    exploration = explored;
    transport.load(exploration?.length ?? 0);
    line = route?.path?.map((place) => project(...place)) ?? [];
    stretch = [];
    showDirections(route, pick);
    refresh();
  });

  /** @param {Step} step */
  function pick({ first, last }) {
    stretch = line.slice(first, last + 1);
    camera.reveal(line[first]);
    surface.redraw();
  }

  function refresh() {
    write("#streets-prompt", promptFor(trip));
    write("#streets-outcome", outcome);
    surface.redraw();
  }

  function showNetwork() {
    basemap.show({
      name: extract().name,
      profile: chosen("streets-profile"),
      box: projectBounds(extract().bounds),
    });
    search();
  }

  function openExtract() {
    profiles.replaceChildren(
      ...extract().profiles.map((value, i) => {
        const radio = Object.assign(html("input", { type: "radio", name: "streets-profile", value }), {
          checked: i === 0,
        });
        return html("label", {}, radio, capitalize(value));
      }),
    );
    camera.resize(canvas.clientWidth, canvas.clientHeight);
    camera.fit(projectBounds(extract().bounds));
    trip.clear();
    showNetwork();
  }

  list.append(...extracts.map(({ name }) => new Option(name)));
  list.addEventListener("change", openExtract);
  profiles.addEventListener("change", showNetwork);
  watched.addEventListener("change", async () => {
    await search();
    if (exploration && !prefersStillness()) transport.play();
  });
  transport.listenTo(canvas);
  find(".toolbar fieldset", HTMLElement, view).addEventListener("change", () => trip.close());
  onClick("#streets-undo", () => trip.undoArea());
  onClick("#streets-clear", () => trip.clear());
  handleInput(canvas, camera, trip);
  handleZoomButtons(view, camera);
  openExtract();
}

/**
 * Returns the route or why there is none, and the search if a trace was asked for.
 * @param {string} name
 * @param {object} request
 * @returns {Promise<{route?: Route, explored?: Exploration, failure?: string}>}
 */
async function fetchRoute(name, request) {
  try {
    const answer = await fetchJSON(`api/roads/${encodeURIComponent(name)}/route`, request);
    const route = answer.status === "found" ? answer : undefined;
    return {
      route,
      explored: answer.trace && new Exploration(answer),
      failure: answer.error ?? "no route joins the two",
    };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

/** @param {Trip} trip */
function promptFor({ start, goal, draft }) {
  if (drawsAreas())
    return draft.length > 2
      ? "Click the first corner to close the area."
      : "Draw around an area, or click its corners.";
  if (!start) return "Click where to start.";
  return goal ? "Drag either end, or click another goal." : "Click where to go.";
}
