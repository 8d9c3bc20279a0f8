import { expect, test } from 'vitest';
import { withoutHtmlIndentation } from './indentation';

const TASK = '@task\n  id: a\n';
const INDENTED = '\n    ';

test.each([
  ['both tags are indented', '      @task\n        id: a\n    ', INDENTED, false, TASK],
  ['only the opening tag is', '      @task\n        id: a\n', INDENTED, false, TASK],
  ['only the closing tag is', '\t@task\n\t  id: a\n\t', '', false, TASK],
  ['the first line follows its tag', '@task\n      id: a\n    ', INDENTED, true, TASK],
  ['both tags touch the code', '@task\n      id: a', INDENTED, true, TASK.trimEnd()],
  ['only the tags are indented', '@task\n  id: a\n  ', '\n  ', true, TASK],
  ['a line is one space too deep', '    @task\n       id: a\n    ', INDENTED, false, '@task\n   id: a\n'],
  ['a blank line is shorter', '    @task\n \n      id: a\n    ', INDENTED, false, '@task\n\n  id: a\n'],
])("the HTML's indentation is removed when %s", (_, text, before, isOnTagLine, expected) => {
  expect(withoutHtmlIndentation(text, { before, isOnTagLine })).toBe(expected);
});

test.each([
  ['no tag is indented', '  @task\n    id: a\n', '\n', false],
  ['a template indented the tag of an indented fence', '  @task\n    id: a\n', '\n  ', true],
  ['a template indented the tag of a fence with deep fields', '@task\n    id: a\n', '\n  ', true],
])('wrong indentation is kept when %s', (_, text, before, isOnTagLine) => {
  expect(withoutHtmlIndentation(text, { before, isOnTagLine })).toBe(text);
});
