// Puts the parts of the page together.

// First, so that a view has its size by the time that it draws.
import "./switches.js";
import "./copy.js";
import "./route.js";
import "./scene.js";
import "./stage.js";
import { find } from "./dom.js";
import { readAddress } from "./link.js";
import { panel } from "./panel.js";

find("#panels").append(panel("a"), panel("b"));
readAddress();
