import { expect, test } from 'vitest';
import { findMissingScript } from './missing-script';
import { readCommand } from './process';

test.each([
  [
    'python3 nope.py',
    "python3: can't open file '/x/nope.py': [Errno 2] No such file or directory",
    'nope.py',
  ],
  [
    'python3 -u -m no.pe',
    "python3: Error while finding it (ModuleNotFoundError: No module named 'no')",
    'no.pe',
  ],
  ['node --no-warnings ./nope', "  throw err;\nError: Cannot find module '/x/nope'", './nope'],
  ['java -jar nope.jar', 'Error: Unable to access jarfile nope.jar', 'nope.jar'],
  ['java -cp . Nope', 'Error: Could not find or load main class Nope', 'Nope'],
  ['sh nope.sh', 'sh: 0: cannot open nope.sh: No such file', 'nope.sh'],
  ['tool package.json', 'package.json: cannot open the import', undefined],
  ['tool parse', 'parse: no such file', undefined],
  ['java a.Main', 'a.Main: DirectiveError at line 1: no such file', undefined],
  ['box /in/p.py', 'File "/in/p.py", line 3\nFileNotFoundError: No such file', undefined],
  ['python3 -m mine', "ModuleNotFoundError: No module named 'yaml'", undefined],
])('when %s fails with %j, the missing script is %s', (command, stderr, script) => {
  expect(findMissingScript(readCommand(command), { exitCode: 1, stdout: '', stderr })).toBe(script);
});
