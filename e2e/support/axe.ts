import AxeBuilder from '@axe-core/playwright';

/** What axe finds, a line for each rule. `within` is a selector; `rules` are axe's ids. */
export async function violations(page, { within, rules } = {}) {
  const builder = new AxeBuilder({ page });
  if (within) builder.include(within);
  if (rules) builder.withRules(rules);
  const found = (await builder.analyze()).violations;
  return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}
