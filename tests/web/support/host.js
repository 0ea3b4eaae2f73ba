// What serves the page to a scenario: the program or, if $SOBREMESA_SITE names its folder, the static site.
// `make test-site` runs again every file that imports this one.
import { Server } from "./server.js";
import { Site } from "./site.js";

/** Whether the scenarios are running against the site. */
export const isSite = Boolean(process.env.SOBREMESA_SITE);

/** The options of a test that needs a second device, a terminal or the server's process. */
export const serverOnly = { skip: isSite && "it needs the server" };

/** Starts one or the other. Both have an `address`, `callFrom(page, ...)`, `readFrom(page, ...)` and `close()`. */
export function startHost() {
  return (isSite ? new Site() : new Server()).start();
}
