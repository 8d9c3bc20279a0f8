import { languageService } from '../language-service';
import { judgeGoals } from '../lessons/judge-goals';
import { AEGIS_VIEWS } from './aegis';

/** Views that the first screen does without. A session fetches them together when one is first asked for. */
export const LATER_VIEWS = { ...languageService, ...AEGIS_VIEWS, goals: judgeGoals };
