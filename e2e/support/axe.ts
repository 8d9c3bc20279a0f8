import AxeBuilder from '@axe-core/playwright';

/** What axe finds, a line for each rule. `within` is a selector; `rules` are axe's ids. */
export async function violations(page, { within, rules } = {}) {
  // Describing the elements that pass takes long, and so does the second tab in which axe joins the frames' results.
  const builder = new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode(page.frames().length === 1 && !(await page.locator('alp-playground').count()));
  if (within) builder.include(within);
  if (rules) builder.withRules(rules);
  const found = (await builder.analyze()).violations;
  return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

/** For the title of an axe test: `npm test` runs it in one theme, and `npm run test:full` in the other. */
export const slowIfDark = (colorScheme) => (colorScheme === 'dark' ? ' @slow' : '');
