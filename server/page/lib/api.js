// Calls to the server, which does all the searching. Addresses are relative, so
// that the page also works behind a proxy that adds a prefix.

import { unpack } from "./packet.js";

/**
 * The fields that every search answers with.
 * @template Place
 * @typedef {object} Answer
 * @property {"found" | "partial" | "no-path" | "limit" | "invalid"} status
 * @property {string} [error]
 * @property {number} [cost]
 * @property {Place[]} [path]
 * @property {boolean} [optimal]
 * @property {string} [engine]
 * @property {number} expanded
 * @property {number} generated
 * @property {number} reopened
 * @property {number} micros
 */

/**
 * @param {string} address
 * @param {BodyInit} [body] makes it a POST
 */
async function call(address, body) {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  const options = body === undefined ? {} : { method: "POST", body, headers: { "Content-Type": type } };
  const response = await fetch(address, options).catch(() => {
    throw new Error("the server does not answer. Is astar serve still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `the server answered ${response.status} ${response.statusText}`);
}

/**
 * @param {string} address
 * @param {object} [request]
 */
export async function fetchJSON(address, request) {
  return (await call(address, request && JSON.stringify(request))).json();
}

/**
 * @param {string} address
 * @param {Blob} [body]
 */
export async function fetchPacket(address, body) {
  return unpack(await (await call(address, body)).arrayBuffer());
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
