import { afterEach, expect, test, vi } from 'vitest';
import { FakeObject, run } from '../../testing/expressions';
import { FUNCTIONS } from './library';
import { toJson, toText } from './values';

const security = new FakeObject({ id: 'security' });
const login = new FakeObject({ id: 'login', status: '[!] no keys', tags: ['core'] });
const signup = new FakeObject({ id: 'signup', status: '[x]', tags: [] });
const NAMES = {
  feature: new FakeObject({ id: 'auth', tasks: [login, signup], constraints: [security], first: login }),
  state: null,
  alp_version: '80.1.2-beta',
  date: ' today ',
  env: { CI: 'true' },
};
const OPTIONS = { now: '2024-06-15T14:00:00+02:00', modules: { helpers: { VERSION: '1.2.3' } } };

const VALUES = [
  ['1 + 2 * 3 - 4 / 8', 6.5],
  ['-0 + 0 * -1', 0],
  ["'v' + 1 + true", 'v1true'],
  ['[1] + [2]', [1, 2]],
  ["'a\\n\\'\\d'", "a\n'\\d"],
  ["[!'', ![], !0, !null, !{}, !'0']", [true, true, true, true, false, false]],
  [
    "[1 == '1', 0 == false, null == '', [1, {a: 2}] == [1, {a: 2}], {a: null} == {b: null}]",
    [false, false, false, true, false],
  ],
  ["[1 < 2, 'b' <= 'a', null < 1, null >= null, 2 >= 2, 1 != 2]", [true, false, false, false, true, true]],
  ["env.NONE || 'default'", 'default'],
  ['false && unknown', false],
  ["['b' in 'abc', 'CI' in env, 2 in [1], 1 in null, [[1]] contains [1]]", [true, true, false, false, true]],
  ['[state.current.x, feature.none, env[state], [1][1], [1][0.5]]', [null, null, null, null, null]],
  ["[alp_version.major, alp_version.patch, '1.10'.minor, 'x'.major]", [80, 2, 10, null]],
  ["[feature.tasks.size, feature['tasks'][1].id]", [2, 'signup']],
  [
    "[contains(feature.constraints, 'security'), feature.first == 'login', feature.first == feature.tasks[1]]",
    [true, true, false],
  ],
  ["feature.tasks.filter(t => t.tags.contains('core')).map(t => t.id)", ['login']],
  [
    '[1, 2].map(x => [10].map(y => x + y) + [5].map(x => x) + [x])',
    [
      [11, 5, 1],
      [12, 5, 2],
    ],
  ],
  [
    "[hasStatus(feature.tasks, '[!]'), feature.tasks.hasStatus('[~]'), hasStatus(['[x] ok'], '[x]')]",
    [true, false, true],
  ],
  ["[length('a😀'), size({a: 1}), size(null), isEmpty(''), isEmpty([0])]", [2, 1, 0, true, false]],
  ["toUpper(feature) + toLower('É')", 'AUTHé'],
  ["[startsWith('ab', 'a'), string.endsWith('ab', 'a'), env.NONE.startsWith('a')]", [true, false, false]],
  ['string.trim(date) + date.trim()', 'todaytoday'],
  ["string.replace('a.b.', '.', '$&')", 'a$&b$&'],
  [
    "[string.split('a,,b', ','), 'a😀'.split('')]",
    [
      ['a', '', 'b'],
      ['a', '😀'],
    ],
  ],
  ["string.join(feature.tasks + [1], '-')", 'login-signup-1'],
  ['[math.round(2.5), math.floor(-0.5), math.ceil(-0.5), math.abs(-5)]', [3, -1, 0, 5]],
  ['[math.min(3, 7, 1), math.max(feature.score, -2), math.max(null)]', [1, -2, null]],
  ["crypto.sha256('abc')", 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'],
  ["[crypto.base64('é😀'), crypto.base64Decode('w6nwn5iA')]", ['w6nwn5iA', 'é😀']],
  ["[import('helpers').VERSION, import('helpers').NONE]", ['1.2.3', null]],
];
const DATES = [
  ['date.now()', '2024-06-15T12:00:00.000Z'],
  ["date.parseDate('2024-01-15T23:30:00')", '2024-01-15T23:30:00.000Z'],
  ["date.addDays('2024-03-09T12:00:00Z', 2)", '2024-03-11T12:00:00.000Z'],
  [
    "['date', 'time', 'iso'].map(f => date.formatDate('2024-01-15', f))",
    ['2024-01-15', '00:00:00', '2024-01-15T00:00:00.000Z'],
  ],
];

afterEach(() => vi.unstubAllEnvs());

test.each(VALUES)('%s', (text, value) => expect(run(text, NAMES, OPTIONS)).toEqual({ value }));

test.each([
  ['1.50 * 2 + 1.0 - -0.50', 4.5],
  ['1.0 + 2.0', 3],
  ['-(1.50 + 0)', -1.5],
  ['[2.50].map(x => -x)', [-2.5]],
  ["'v' + 3.10", 'v3.10'],
  ['3.10 + feature', '3.10auth'],
  [
    "string.join([3.9, 3.10, 007, -0, -1.50, 1e3, 9007199254740993], ' ')",
    '3.9 3.10 007 -0 -1.50 1e3 9007199254740993',
  ],
  [
    "[2.5 == 2.50, 2.50 == 2.500, 2.5 in [2.50], '3.10' == 3.10, '3.1' == 3.10]",
    [true, true, true, true, false],
  ],
  ['[9007199254740993 == 9007199254740992, 9007199254740993 == 9007199254740993]', [false, true]],
  ['[0.60 > 0.5, 0.50 > 0.100, !0.0, !0.10, !9007199254740993]', [true, true, true, false, false]],
  ['[math.floor(2.50), math.max(1.0, 0), [4, 5][1.0]]', [2, 1, 5]],
  ["{ '007': 'a', '7': 'b' }[007]", 'a'],
])('a numeral is a number where one is needed, and as typed elsewhere: %s', (text, value) => {
  expect(run(text, NAMES)).toEqual({ value });
});

test.each([
  ['9.0.0', '80.0.0'],
  ['3.9', '3.10'],
  ['9', '80.0.0'],
  ['v1.9.0', '1.10'],
  ['2030.02', '2030.10.1'],
  ['1.0.0-rc.1', '1.0.0'],
  ['1.0.0-rc.9', '1.0.0-rc.10'],
  // The rest are no pair of versions, and are ordered as text.
  ['2030-01-20', '2030-01-20T10:00:00Z'],
  ['10 loaves', '9 loaves'],
  ['10.0.0', '9.x'],
])('%s comes before %s', (a, b) => {
  expect(run('[a < b, a <= b, a > b, a >= b, b > a]', { a, b }).value).toEqual([
    true,
    true,
    false,
    false,
    true,
  ]);
});

test('versions of equal rank are neither less nor greater, and `==` still compares their text', () => {
  const { value } = run('[a <= b, a >= b, a < b, a == b]', { a: '1.2', b: '1.2.0+build.5' });
  expect(value).toEqual([true, true, false, false]);
});

test.each(['UTC', 'America/Los_Angeles', 'Pacific/Kiritimati'])('dates are the same in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(DATES.map(([text]) => [text, run(text, NAMES, OPTIONS).value])).toEqual(DATES);
});

test('every function has a case above', () => {
  const cases = [...VALUES, ...DATES].map(([text]) => text).join();
  expect([...FUNCTIONS.keys()].filter((name) => !cases.includes(`${name}(`))).toEqual([]);
});

test.each([
  ['1 + featur.id', 'featur', 'Unknown name `featur`. Did you mean `feature`?'],
  [
    'SWARM_TOKEN',
    'SWARM_TOKEN',
    'Unknown name `SWARM_TOKEN`. For an environment variable, write `env.SWARM_TOKEN`.',
  ],
  ['state == production', 'production', 'Unknown name `production`. If it is text, put it in quotes.'],
  ['math.pi', 'math', 'Unknown name `math`. Call a function, as in `math.round(number)`.'],
  ["trim('a')", 'trim', 'Unknown function `trim`. Did you mean `string.trim`?'],
  ['math.rond(1)', 'math.rond', 'Unknown function `math.rond`. Did you mean `math.round`?'],
  ['[1].includes(1)', 'includes', 'Unknown function `includes`. Did you mean `contains`?'],
  ["import('helper')", "import('helper')", 'There is no module `helper`. Did you mean `helpers`?'],
])('%s names something unknown', (text, at, message) => {
  expect(run(text, NAMES, OPTIONS)).toEqual({ reason: 'unknown-name', at, message });
});

test.each([
  ['2 + 1 / 0', '1 / 0', 'Division by zero.'],
  ['1e308 * 10', '1e308 * 10', 'The result is too large for a number.'],
  [
    "'a' + state",
    "'a' + state",
    '`+` expects two numbers, two lists, or text, found the text `a` and `null`.',
  ],
  ["1 < '2'", "1 < '2'", '`<` expects two numbers or two texts, found the number 1 and the text `2`.'],
  [
    '9007199254740993 + 1',
    '9007199254740993 + 1',
    '`9007199254740993` has more digits than a number can hold. Round it to 15.',
  ],
  [
    "'3.9' < 3.10",
    "'3.9' < 3.10",
    '`<` expects two numbers or two texts, found the text `3.9` and the number 3.1.',
  ],
  ['-feature', '-feature', '`-` expects a number, found the object `auth`.'],
  ['1 in 2', '1 in 2', 'Expected a list, text or a map to look in, found the number 2.'],
  ['env[[1]]', '[1]', 'Expected a number or text in `[ ]`, found a list.'],
  ['toUpper(1)', '1', '`toUpper` expects text, found the number 1.'],
  ["'a'.startsWith()", "'a'.startsWith()", '`startsWith(text, prefix)` expects 2 arguments, found 1.'],
  ['[1].map(2)', '2', '`map` expects a function such as `x => x.id`, found the number 2.'],
  ['size(x => x)', 'x => x', '`size` expects a value, found a function.'],
  ["env['CI']()", "env['CI']", "Expected a function's name before `(`."],
  [
    "crypto.base64Decode('/w==')",
    "'/w=='",
    '`crypto.base64Decode` expects UTF-8 text in Base64, found the text `/w==`.',
  ],
  [
    "date.formatDate('2024-01-01', 'YY')",
    "'YY'",
    '`date.formatDate` expects the format `iso`, `date` or `time`, found the text `YY`.',
  ],
  [
    "date.addDays('2024-01-01', 1e9)",
    "date.addDays('2024-01-01', 1e9)",
    'The date is outside the years 0 to 9999.',
  ],
  ['date.now()', 'date.now()', '`date.now()` has no clock to read. Set `now` to an ISO time.'],
])('%s cannot be evaluated', (text, at, message) => {
  expect(run(text, NAMES)).toEqual({ reason: 'evaluation', at, message });
});

test('what a host or the scope throws passes through', () => {
  const circular = new Error('circular');
  const raise = () => {
    throw circular;
  };
  const host = Object.assign(new FakeObject({ id: 'a' }), { member: raise });
  expect(() => run('[host].map(x => x.name)', { host })).toThrow(circular);
  expect(() => run('size(a)', {}, { lookup: raise })).toThrow(circular);
});

test('objects become their ids in text, and their content in JSON', () => {
  expect([toText('a'), toText(1.5), toText(security), toText({ a: [security, null] })]).toEqual([
    'a',
    '1.5',
    'security',
    '{"a":["security",null]}',
  ]);
  expect(toJson([security])).toEqual([{ id: 'security' }]);
});
