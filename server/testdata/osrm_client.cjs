// Calls the server through published OSRM clients, and prints what they make of it.
// Usage: node osrm_client.cjs URL COORDINATES
const assert = require("node:assert");
const { OSRM } = require("osrm-rest-client");
const instructions = require("osrm-text-instructions")("v5");

async function main(url, coordinates) {
  assert.match(url, /^http:\/\/127\.0\.0\.1:/, "without a URL the client would call a public server");
  const osrm = OSRM({ osrm: url });
  const figures = (meters, seconds) => `${meters.toFixed(1)} m ${seconds.toFixed(1)} s`;

  const [route] = (await osrm.route({ coordinates, steps: true, radiuses: [100, 100] })).routes;
  console.log("route", figures(route.distance, route.duration));
  for (const step of route.legs[0].steps) console.log(instructions.compile("en", step));

  const table = await osrm.table({ coordinates, sources: [0], destinations: [0, 1], annotations: "duration,distance" });
  console.log("table", figures(table.distances[0][1], table.durations[0][1]));
  console.log("nearest", (await osrm.nearest({ coordinates: [coordinates[0]], number: 2 })).waypoints.length);
  await osrm.route({ coordinates, annotations: true }).catch((error) => console.log("refused", error.response.body.code));
}

main(process.argv[2], JSON.parse(process.argv[3]));
