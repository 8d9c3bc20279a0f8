import { marked as markdown } from 'marked';
import { expect, test } from 'vitest';
import { project } from '../../testing/analysis';
import { asSaved, marked, PLUGIN, SITE } from '../../testing/language';

const hoverAt = (input) => marked(input).ask('doHover', SITE);
const htmlAt = (input) => markdown.parse(hoverAt(input).contents);
const textAt = (input) => htmlAt(input).replace(/<[^>]*>/g, '');
const linksAt = (input) => Array.from(htmlAt(input).matchAll(/href="([^"]*)"/g), ([, address]) => address);

test.each([
  ['@ta‸sk t', 'Needs id, name, status, priority', 'types/task/'],
  ['@task t\n  own‸er: -> a', 'owner · Ref → agent', 'types/task/#owner'],
  ['@task t\n  difficulty: tri‸vial', 'A mechanical change', 'types/task/#difficulty'],
  [
    '@workflow w\n  retry_strategy: { back‸off: fixed }',
    'Enum[fixed, linear',
    'types/workflow/#retry_strategy',
  ],
  ['@task t\n  status: [‸~]', '[~] in progress', 'syntax/'],
  ['@task t\n  blocks: [-> a | requ‸ires]', 'started or done', 'types/dependency/#type'],
  ['@task t\n  !time‸out: 1h', '!timeout · Duration · inside a block', 'directives/#timeout'],
  ['!agent-mode: man‸ual', 'only when a person', 'directives/#agent-mode'],
  ['@task t\n  name: "🌱 ${ toUp‸per(id) }"', 'Gives T\ntoUpper(', 'expressions/'],
  ['@task t\n  !if: ta‸sk.id == 1', 'Gives false\ntask: The task', 'expressions/'],
  ['@task t\n  name: ${ no‸pe }', 'nope', 'expressions/'],
  [
    '@macro m\n  iterate_over: [a, b]\n  template:\n    @task\n      id: "t-${ it‸em + 1 }"',
    'For a: Gives a1For b: Gives b1',
    'expressions/',
  ],
])('explains %j', (text, shown, page) => {
  expect(textAt(text)).toContain(shown);
  expect(linksAt(text)).toEqual([`${SITE}/reference/${page}`]);
  expect(hoverAt(asSaved(text))).toEqual(hoverAt(text));
});

test.each([
  ['@agent-st‸ate', 'reject this: a block type has no official schema.'],
  ['@ma‸cro', 'misread this: a macro is not expanded.'],
  ['@verific‸ation', 'reject its required: a value does not fit the official schema.'],
  ['@feature\n  @ta‸sk', 'reject this: a nested block has fields.'],
  ['@event\n  pay‸load: a', 'reject this: a value does not fit the official schema.'],
  ['@state\n  hist‸ory:', 'misread this: a map is read as text.'],
  ['@task\n  status: [‸!] No keys', 'reject this status, with a reason or without.'],
  ['@decision\n  status: acc‸epted', 'reject this: their schema wants a status marker and nothing else.'],
  ['!context-sc‸ope: full', 'reject this: a directive is not read in this place or form.'],
  ['@task\n  !context-sc‸ope: full', undefined],
  ['@ta‸sk', undefined],
  ['@task\n  @acc‸ept', undefined],
  ['@task\n  acc‸ept:', undefined],
  ['@task\n  depends‸_on:', undefined],
  ['@task\n  status: [‸x]', undefined],
  ['@agent\n  permissions:\n    - re‸ad', undefined],
])('says of %j what the official tools do: %s', (text, said) => {
  expect(/^ALP’s official tools (.*)$/m.exec(textAt(text))?.[1]).toBe(said);
});

test("shows a reference's target, with its name and status", () => {
  const files = project({
    'a.alp': '@task a\n  name: Log in\n  status: [!] No keys\n',
    'b.alp': '@task b\n  tags: ["🌱", -> ‸a]\n',
  });
  expect(textAt(files)).toBe(
    '@task a · Log in\n[!] blocked: No keys\nIn .alp/a.alp\nRead more in the reference\n',
  );
  expect(linksAt(files)).toEqual([`${SITE}/reference/types/task/`]);
  expect(hoverAt(files).range).toEqual({ line: 2, column: 19, endLine: 2, endColumn: 20 });
});

test('says when the target is a removed block', () => {
  expect(textAt('@task a\n  !if: false\n@task b\n  blocks: [-> ‸a]')).toContain('gives no object');
});

test('explains a plugin type in its own words', () => {
  expect(textAt(project({ 'p.alp': PLUGIN, 'a.alp': '@ep‸ic e' }))).toContain('A *large* story');
});

test.each([
  '<img src=x> **bold** [a](command:b) ![a](https://a.test/b.png)',
  '`` ` `[a](https://a.test)` www.a.test me@a.test https://a.test &lt;',
  '\\n\\n# Title\\n\\n    code\\n<b>',
])("keeps a user's %j as text", (written) => {
  const target = `@task a\n  name: "${written}"\n  description: "${written}"\n  status: "[!] ${written}"\n`;
  for (const text of [`${target}@task b\n  blocks: [-> ‸a]`, `${target}  version: "\${ na‸me }"`]) {
    const tags = new Set(
      htmlAt(text)
        .replace(`<a href="${SITE}`, '')
        .match(/(?<=<)\w+/g),
    );
    expect([...tags].sort()).toEqual(['code', 'p', 'strong']);
    expect(htmlAt(text).match(/<strong>/g)).toHaveLength(1);
  }
});

test.each(['@task t\n  name: pl‸ain', '// @ta‸sk', '@no‸pe x', '@task t\n  constru‸ctor: 1'])(
  'has nothing to say of %j',
  (text) => expect(hoverAt(text)).toBeUndefined(),
);
