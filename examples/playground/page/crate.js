// The door to the wasm. Requests and answers are JSON.

/** A file of this folder. Throws if it is not there. @type {(name: string) => Promise<Response>} */
export async function load(name) {
  const response = await fetch(name).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be loaded.`);
  return response;
}

// A static host may not give the file the type that streaming needs.
const { instance } = await WebAssembly.instantiate(await (await load("playground.wasm")).arrayBuffer());
const wasm = /** @type {{memory: WebAssembly.Memory, make_room(length: number): number, respond(): number}} */ (instance.exports);

/**
 * Throws the crate's own error, if it has one.
 * @param {string} what
 * @param {object} fields
 * @returns {any}
 */
export function ask(what, fields) {
  const request = new TextEncoder().encode(JSON.stringify({ ask: what, ...fields }));
  const room = wasm.make_room(request.length);
  new Uint8Array(wasm.memory.buffer).set(request, room);
  const start = wasm.respond();
  const bytes = new Uint8Array(wasm.memory.buffer, start);
  const answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  if ("error" in answer) throw new Error(answer.error);
  return answer.ok;
}
