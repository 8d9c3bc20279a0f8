import type { Page } from '@playwright/test';
import { encodeLink } from '../lib/share/link';
import { fileRow, task } from './support/panes';
import { editorText, holdMonaco, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const TEXT = `${task('kept')}@task gone\n  !if: env.STAGE == 'live'\n// after\n${task('last')}`;
const FILES = { 'a.alp': `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, 'b.alp': task('b') + task('c') };

/** The slanted text of the editor, and in how many colours it is. */
function dimmed(page: Page) {
  return part(page, 'Editor').evaluate((editor) => {
    const spans = [...editor.querySelectorAll('span')].filter(
      (span) => span.childElementCount === 0 && getComputedStyle(span).fontStyle === 'italic',
    );
    return {
      words: spans
        .map((span) => span.textContent)
        .join('')
        .replace(/\s/g, ''),
      colours: new Set(spans.map((span) => getComputedStyle(span).color)).size,
    };
  });
}

const GONE = { words: "@taskgone!if:env.STAGE=='live'", colours: 1 };
const NONE = { words: '', colours: 0 };

for (const editor of ['the light editor', 'Monaco']) {
  test(`${editor} dims a block for as long as !if removes it`, async ({ page }) => {
    if (editor !== 'Monaco') await holdMonaco(page);
    await page.goto(
      `./${encodeLink({ files: FILES, active: 'a.alp', pane: 'try', env: { STAGE: 'test' } })}`,
    );
    if (editor === 'Monaco') await expect(editorText(page)).toBeVisible();
    await expect.poll(() => dimmed(page)).toEqual(GONE);

    await fileRow(page, 'b.alp').click();
    await expect.poll(() => dimmed(page)).toEqual(NONE);
    await fileRow(page, 'a.alp').click();
    await expect.poll(() => dimmed(page)).toEqual(GONE);

    await page.getByLabel('Value of variable 1').fill('live');
    await expect.poll(() => dimmed(page)).toEqual(NONE);
  });
}

test("in Objects, a removed block and a macro's result lead to their source @no-monaco", async ({ page }) => {
  const macro = '@macro m\n  iterate_over: ["a"]\n  template:\n    @task\n      id: "t-${item}"\n';
  await openPlayground(page, { files: { 'a.alp': TEXT + macro }, pane: 'objects' });
  const objects = page.getByRole('listbox', { name: 'Objects as JSON' });
  for (const [mark, line] of [
    ['removed', 5],
    ['from a macro', 15],
  ] as const) {
    await objects.getByRole('option', { name: mark }).getByText(`a.alp:${line}:`).click();
    expect(await sharedState(page)).toMatchObject({ selection: { line } });
  }
});
