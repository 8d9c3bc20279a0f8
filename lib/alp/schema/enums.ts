import { oneOf } from './builders';

export const PRIORITY = oneOf({
  critical: 'Comes before everything else.',
  high: 'Important: take it up once nothing critical is ready.',
  medium: 'Ordinary work.',
  low: 'Can wait until there is time.',
});

export const CHECK_TYPE = oneOf({
  test: 'Runs tests of behaviour.',
  lint: 'Looks for suspect or untidy code without running it.',
  security: 'Looks for vulnerabilities.',
  performance: 'Measures speed or size against a target.',
  accessibility: 'Confirms that people with disabilities can use the result.',
  documentation: 'Confirms that the docs exist and match the code.',
  formatting: 'Confirms that the code is laid out as agreed.',
  custom: 'Any other check.',
});

export const FAIL_STRATEGY = oneOf({
  stop: 'Give up at the first failure.',
  skip: 'Leave the failed step behind and go on to the next.',
  rollback: 'Return to the last checkpoint and report the failure.',
  retry: 'Try the failed step again.',
});
