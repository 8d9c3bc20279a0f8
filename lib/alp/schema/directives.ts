import { BOOLEAN, DURATION, EXPRESSION, NUMBER, oneOf, STRING } from './builders';
import { FAIL_STRATEGY, PRIORITY } from './enums';
import type { ValueType } from './types';

export interface DirectiveType {
  place: 'file' | 'block' | 'either';
  type: ValueType;
  doc: string;
  /** Whether the directive adds a field to its block's JSON, as `!fail-strategy` adds `fail_strategy`. */
  setting: boolean;
}

export const DIRECTIVE_PLACES = {
  file: 'at the left margin',
  block: 'inside a block',
  either: 'at the left margin or inside a block',
};

const AGENT_MODE = oneOf('autonomous', 'supervised', 'manual');

const CONTEXT_SCOPE = oneOf('minimal', 'normal', 'full');

function setting(place: DirectiveType['place'], type: ValueType, doc: string): DirectiveType {
  return { place, type, doc, setting: true };
}

function instruction(place: DirectiveType['place'], type: ValueType, doc: string): DirectiveType {
  return { place, type, doc, setting: false };
}

/** The directives by name, without the `!`. */
export const DIRECTIVES: ReadonlyMap<string, DirectiveType> = new Map(
  Object.entries({
    'alp-version': instruction(
      'file',
      STRING,
      'The version of ALP that the file is written in, such as `80.0.0`.',
    ),
    import: instruction(
      'file',
      STRING,
      'Loads another file: a path from `.alp/`, an `https` URL or `@namespace/name@range`.',
    ),
    'agent-mode': setting('file', AGENT_MODE, 'How freely agents may act on this file.'),
    'read-only': setting(
      'file',
      BOOLEAN,
      'Tells agents not to change this file; with no value it means `true`.',
    ),
    'max-iterations': setting('block', NUMBER, 'The most times that an agent may repeat or retry this work.'),
    'fail-strategy': setting('block', FAIL_STRATEGY, 'What happens when this work fails.'),
    'retry-delay': setting('block', DURATION, 'How long to wait before another try.'),
    timeout: setting('block', DURATION, 'How long this work may take before it counts as failed.'),
    'priority-override': setting('block', PRIORITY, 'The priority to use in place of the one it would have.'),
    'checkpoint-per-iteration': setting(
      'block',
      BOOLEAN,
      'Whether to save a point to resume from after each round.',
    ),
    'context-scope': setting(
      'either',
      CONTEXT_SCOPE,
      'How much of the project an agent is given with a task.',
    ),
    if: instruction(
      'either',
      EXPRESSION,
      'When false, removes the block that it is in, or at the left margin the next block.',
    ),
    assert: instruction('either', EXPRESSION, 'Rejects the file unless the expression is true.'),
    deprecated: instruction(
      'either',
      STRING,
      'Warns that this is on its way out, with a message that says what to use.',
    ),
  }),
);
