const lines = (...parts: string[]): string => `${parts.join('\n')}\n`;
const repo = (...fields: string[]): string => lines('@repo', '  id: shop', ...fields);
const policy = (...fields: string[]): string => lines('@policy', '  id: thrifty', ...fields);
const trace = (...entries: string[]): string => lines('@trace', '  id: login', '  attributes:', ...entries);
const task = (...fields: string[]): string =>
  lines('@task', '  id: login', '  name: Log in', '  status: [ ]', '  priority: low', ...fields);
const withStatus = (status: string): string => task().replace('[ ]', status);
const macro = (...template: string[]): string =>
  lines('@macro', '  id: repos', `  iterate_over: "['shop', 'till']"`, '  template:', ...template);

/**
 * The ways of writing that belong to no one type, by group, each with its smallest example. What the official parser does
 * with one is not written here: the rules say it.
 */
export const CONSTRUCTS: Record<string, Record<string, string>> = {
  'Blocks and keys': {
    'An `id:` line': repo(),
    'An inline id, `@repo shop`': lines('@repo shop'),
    'An id with an underscore': lines('@swarm', '  id: night_shift'),
    'No id, where the type needs none': lines('@vault', '  recipients:', '    - maintainer'),
    'A `---` between blocks': repo('---', '@repo', '  id: till'),
    'A block of a custom type': lines(
      ...['@type', '  id: recipe-type', '  type_name: recipe', '  properties:', ''],
      ...['@recipe', '  id: rye'],
    ),
    'A key with a capital': repo('  Owner: Sam'),
    'A digit in a key that opens a list': repo('  mirrors2:', '    - eu'),
    'A setting without its colon, `!timeout 5m`': repo('  !timeout 5m'),
    'A directive in a nested block': task('  @verify', '    !timeout: 5m', '    - npm test'),
  },
  'Text and values': {
    'Text on one line, with or without quotes': repo('  name: "Shop"', '  branch: main'),
    'One line of text under `|`': repo('  description: |', '    Serves the shop.'),
    'Several lines of text under `|`': repo('  description: |', '    Serves the shop.', '    Runs at night.'),
    'An escaped quote, `\\"`': repo('  name: "The \\"old\\" shop"'),
    'An escaped line break or tab, `\\n`': repo('  name: "One\\ntwo"'),
    'A tab in a value': repo('  name: "One\ttwo"'),
    'A tab in a comment': repo('  // One\ttwo'),
    '`null`': repo('  branch: null'),
    'A key with nothing after it, for no value': repo('  src:'),
    'A date without a time in `created`': repo('  created: 2030-01-02'),
    'A status of `[!]` or `[?]`': withStatus('[!] No keys'),
    'Text after another status marker': withStatus('[x] Done on Monday'),
  },
  References: {
    'References on `- ` lines': task('  depends_on:', '    - -> schema'),
    'References in brackets, `[-> a]`': task('  depends_on: [-> schema]'),
    'A reference to another project, `-> a::b`': task('  owner: -> till::builder'),
    'A bare id in a field such as `owner`': task('  owner: builder'),
    'A qualifier in a field such as `owner`': task('  owner: -> builder | uses'),
  },
  'Lists and maps': {
    'A list in brackets in a field such as `tags`': repo('  tags: [web, orders]'),
    'One value for a list in a field such as `tags`': repo('  tags: web'),
    'A list in two parts, such as two `@verify`': task(
      '  @verify',
      '    - npm run lint',
      '  @verify',
      '    - npm test',
    ),
    'An item that is a map on one line': task('  @verify', '    - command: npm test'),
    'An item that is a map of several lines': task(
      '  @verify',
      '    - type: test',
      '      command: npm test',
    ),
    'A map as nested keys': policy('  budgets:', '    max_tokens: 500'),
    'A map in braces, in a field such as `budgets`': policy('  budgets: { max_tokens: 500 }'),
    'A map in braces, in a field that no official schema checks': repo('  limits: { size: 5 }'),
    'Braces over several lines': policy('  budgets: { max_tokens: 500,', '    max_seconds: 60 }'),
    'A list or a map inside a map': trace('    regions:', '      - eu'),
    'A quoted key in a map': trace('    "user name": Sam'),
    'Text in a map that looks like a number': trace('    release: "1.10"'),
  },
  Comments: {
    'A comment on a line of its own': repo('  // Until the release', '  branch: main'),
    'A comment after unquoted text': repo('  branch: main // until the release'),
    'A comment after a quoted value': repo('  branch: "main" // until the release'),
    'A comment after a reference in a field such as `owner`': task('  owner: -> builder // for now'),
    'A comment after a marker': lines('@repo // the old one', '  id: shop'),
  },
  'Expressions and macros': {
    '`${ }` of an earlier field of a task': task('  description: "Do this: ${name}"'),
    '`${ }` of another object': `${repo()}\n${task('  depends_on:', '    - -> shop', '  description: "After ${depends_on[0].id}"')}`,
    '`${ }` inside a map': trace('    name: "${id}"'),
    'A literal `\\${`': repo('  description: "Costs \\${5}"'),
    'A macro whose template is a map': macro('    _type: repo', '    id: "${item}"'),
    'A macro whose template is a block': macro('    @repo', '      id: "${item}"'),
  },
};
