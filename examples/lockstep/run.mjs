// Runs the WebAssembly build: node run.mjs portamento-lockstep.wasm
import { readFileSync } from "node:fs";

const text = (start, length) => new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));
const host = {
  print: (start, length) => console.log(text(start, length)),
  complain: (start, length) => console.error(text(start, length)),
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const { main, memory } = instance.exports;
process.exitCode = main(0, 0);
