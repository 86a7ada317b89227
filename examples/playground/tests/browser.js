// Starts the playground by its own command, and Chromium beside it.

import { spawn } from "node:child_process";
import { chromium } from "playwright-core";

/** @returns {Promise<{address: string, stop: () => void}>} */
export async function serve() {
  const server = spawn("./serve", ["0"], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const address = await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /http:[^)]+/.test(text) && resolve(/http:[^)]+/.exec(text)[0]));
    server.on("exit", () => reject(new Error(log)));
  });
  return { address, stop: () => server.kill() };
}

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu", "--disable-quic"] });
