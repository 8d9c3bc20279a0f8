import { expect, test } from 'vitest';
import { BUGS, huntBugs } from '../testing/planted-bugs';
import { huntReport } from './hunt-report';

test('a finding about the order shows both orders', async () => {
  const findings = (await huntBugs([BUGS['sorts the objects']], 1, 70)).findings();
  expect(huntReport(findings, { name: 'p', base: '' }, (_, text) => text)).toMatch(
    /alp-playground: @task b, then @task a\n {2}p: +@task a, then @task b\n/,
  );
});
