import { LANGUAGE_VIEWS } from '../language-service';
import { formatting } from '../language-service/formatting';
import { judgeGoals } from '../lessons/judge-goals';
import { AEGIS_VIEWS } from './aegis';

/** Views that the first screen does without. A session fetches them together when one is first asked for. */
export const LATER_VIEWS = { ...LANGUAGE_VIEWS, ...AEGIS_VIEWS, formatting, goals: judgeGoals };
