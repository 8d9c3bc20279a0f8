export const PROJECT_STATES = {
  planning: 'Goals and features are being chosen.',
  architecture: 'The structure and the technology are being decided.',
  development: 'Features are being built.',
  testing: 'The parts are being tested together.',
  review: 'The whole is having a last look before release.',
  completed: 'Every feature is built and verified.',
  archived: 'Kept for the record; nobody works on it.',
  blocked: 'Stopped by a problem; it resumes in the state it left.',
  waiting: 'Paused for an answer from outside; it resumes in the state it left.',
};

export const LIFECYCLE_STAGES = {
  discover: 'Stage 1: find out what is wanted, and roughly how much.',
  understand: 'Stage 2: pin down the requirements and their edge cases.',
  plan: 'Stage 3: split the work into tasks with owners and dependencies.',
  design: 'Stage 4: settle interfaces and data, and record the decisions.',
  implement: 'Stage 5: write the code.',
  test: 'Stage 6: run the required checks; a failure leads back to `implement`.',
  review: 'Stage 7: have another agent judge the work; it may go back to `implement`.',
  refactor: 'Stage 8: tidy the code without changing what it does; it may go back to `test`.',
  verify: 'Stage 9: run every check; a failure leads back to `refactor` or `implement`.',
  complete: 'Stage 10: every task is done, and the feature never reopens.',
};
