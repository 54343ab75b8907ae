// Numbers as people read them.

const whole = new Intl.NumberFormat("en");
const decimal = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const significant = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {number} n */
export const formatCount = (n) => whole.format(n);

/** @param {number} cost */
export const formatCost = (cost) => (cost < 1 ? significant : decimal).format(cost);

/** @param {number} micros */
export function formatMicros(micros) {
  if (micros < 1000) return `${Math.round(micros)} µs`;
  return micros < 1e6 ? `${significant.format(micros / 1e3)} ms` : `${significant.format(micros / 1e6)} s`;
}

/** @param {number} meters */
export function formatMeters(meters) {
  return meters < 1000 ? `${Math.round(meters)} m` : `${significant.format(meters / 1000)} km`;
}

/** @param {number} seconds */
export function formatSeconds(seconds) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);
