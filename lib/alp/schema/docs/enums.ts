export const PRIORITY = {
  critical: 'Comes before everything else.',
  high: 'Important: take it up once nothing critical is ready.',
  medium: 'Ordinary work.',
  low: 'Can wait until there is time.',
};

export const CHECK_TYPE = {
  test: 'Runs tests of behaviour.',
  lint: 'Looks for suspect or untidy code without running it.',
  security: 'Looks for vulnerabilities.',
  performance: 'Measures speed or size against a target.',
  accessibility: 'Confirms that people with disabilities can use the result.',
  documentation: 'Confirms that the docs exist and match the code.',
  formatting: 'Confirms that the code is laid out as agreed.',
  custom: 'Any other check.',
};

export const FAIL_STRATEGY = {
  stop: 'Give up at the first failure.',
  skip: 'Leave the failed step behind and go on to the next.',
  rollback: 'Return to the last checkpoint and report the failure.',
  retry: 'Try the failed step again.',
};

export const QUALIFIERS = {
  blocks: 'The target must be done before this starts; a dependency with no qualifier means this.',
  requires: 'The target must be started or done before this starts.',
  extends: 'This adds to what the target does; the order of work is not affected.',
  uses: 'This calls on the target when it runs; the order of work is not affected.',
  implements: 'This carries out what the target describes; the order of work is not affected.',
};
