import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { faultsOnScreens } from "./screens.ts";
import { useChromium } from "./visit.ts";

useChromium();

// Contrast goes by the theme and layout by the width, so these two cover both of each.
test.each([
  ["light", 1200],
  ["dark", 360],
])("no screen has an axe violation: %s, %i px wide", async (colorScheme, width) => {
  const faults = await faultsOnScreens({ colorScheme, viewport: { width, height: 740 } }, async (page) => {
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
      .analyze();
    return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`);
  });
  expect(faults).toEqual([]);
});
