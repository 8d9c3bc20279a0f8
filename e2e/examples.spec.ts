import { listExamples, readExample } from '../app/_build/examples';
import { editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

async function choose(page, name) {
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: new RegExp(`^${name}`) }).click();
}

test('every example opens with its files @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '' } });
  for (const example of listExamples()) {
    await choose(page, example.title);
    await expect(part(page, 'Notices')).toContainText(example.title);
    const { files, active, pane, inputs } = await sharedState(page);
    expect({ files, active, pane: example.pane && pane, inputs }).toEqual(readExample(example));
  }
});

test('the examples of the whole language open at the pane that shows their point @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: { 'a.alp': '' } });
  for (const [title, pane, shown] of [
    ['Workspace', 'Graph', /::/],
    ['Plugin and macro', 'Objects', /3 from macros, 1 removed by !if/],
    ['Governance', 'Try', /Policies that govern this agent/],
    ['Dependency cycle', 'Graph', /cycle/i],
  ] as const) {
    await choose(page, title);
    await expect(page.getByRole('tabpanel', { name: pane, exact: true })).toContainText(shown);
  }
});

test('work that examples replaced comes back, by Undo or from the menu @no-monaco', async ({ page }) => {
  const [first, second] = listExamples();
  await openPlayground(page, { files: { 'a.alp': '' } });
  await moveTo(page, 1);
  await page.keyboard.type('// mine');
  await choose(page, first.title);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(editorText(page)).toHaveText('// mine');

  for (const { title } of [first, second]) {
    await choose(page, title);
    await expect(part(page, 'Notices')).toContainText(title);
  }
  await choose(page, 'Your earlier work');
  await expect(editorText(page)).toHaveText('// mine');
});
