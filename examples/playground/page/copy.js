// The buttons that copy.

import { find } from "./dom.js";
import { address } from "./link.js";
import { tell } from "./notice.js";

for (const button of document.querySelectorAll("button.copy")) {
  const [label, source] = [button.textContent, button.getAttribute("data-source")];
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source ? find(`#${source}`).textContent : address());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1200);
    } catch {
      if (source) getSelection()?.selectAllChildren(find(`#${source}`));
      tell([`The browser did not allow copying. ${source ? "The text is selected, so copy it yourself." : "The address bar has the link."}`]);
    }
  });
}
