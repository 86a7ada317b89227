// Starts the page. Until that has worked, the notice says why it may not.

import { tell } from "./notice.js";

addEventListener("error", (event) => tell([`Something went wrong: ${event.message}`]));
import("./main.js").then(
  () => document.body.removeAttribute("data-loading"),
  (error) => tell([`The playground could not start: ${error.message}`, "Try loading the page again."]),
);
