// A game of each kind in Firefox and in WebKit.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { until } from "../web/support/server.js";
import { Site } from "../web/support/site.js";
import { openInFirefox, openInWebKit } from "./support/browsers.js";

for (const [name, open] of Object.entries({ Firefox: openInFirefox, WebKit: openInWebKit })) {
  test(`${name} plays both games to their end, and stores them`, async (context) => {
    const site = await new Site().start();
    context.after(() => site.close());
    site.encode = (file, bytes) => {
      if (file === "player.js") return readFileSync(new URL("support/player.js", import.meta.url));
      return file === "index.html" ? `${bytes}<script type="module" src="player.js"></script>` : bytes;
    };
    await open(context, site.address);
    const report = await until(() => site.requests.find((file) => file.startsWith("report/")), { seconds: 120 });
    const { problem, endings, top } = JSON.parse(report.slice("report/".length));
    assert.equal(problem, undefined);
    assert.match(endings[0], /perdido/i);
    assert.match(endings[1], /Gana|Empat/i);
    assert.deepEqual(top, ["Ana"]);
    assert.ok(!site.requests.some((file) => file.startsWith("service-plain")), "its vectors give the known answer");
  });
}
