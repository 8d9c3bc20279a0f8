import { AEGIS_VIEWS } from './aegis/views';
import { formatting } from './formatting';
import { judgeGoals } from './goals/judge-goals';
import { LANGUAGE_VIEWS } from './language';

/** Views that the first screen does without. A session fetches them together when one is first asked for. */
export const LATER_VIEWS = { ...LANGUAGE_VIEWS, ...AEGIS_VIEWS, formatting, goals: judgeGoals };
