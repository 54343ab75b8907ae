// The form in which maps, traces and streets travel; see page_packet.go.
// A packet is a JSON header and then arrays, each after its length in bytes.

/**
 * @param {object} header
 * @param {Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>} array
 */
export function pack(header, array) {
  const sections = [new TextEncoder().encode(JSON.stringify(header)), array];
  return new Blob(sections.flatMap((section) => [Uint32Array.of(section.byteLength), section]));
}

/**
 * @param {ArrayBuffer} packet
 * @returns {{header: any, arrays: ArrayBuffer[]}}
 */
export function unpack(packet) {
  const view = new DataView(packet);
  const sections = [];
  for (let at = 0; at < packet.byteLength;) {
    const end = at + 4 + view.getUint32(at, true);
    sections.push(packet.slice(at + 4, end));
    at = end;
  }
  return { header: JSON.parse(new TextDecoder().decode(sections[0])), arrays: sections.slice(1) };
}
