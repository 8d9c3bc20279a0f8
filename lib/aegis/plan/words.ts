import { isPlaceholderText } from '../placeholders';

// The words by which the parts of a plan are told apart.

const QUALIFIERS =
  'key|known|potential|possible|main|major|technical|external|internal|open|additional|other|important|related|expected|estimated|target|total|current|project|phase|implementation|design|general|business|required|timeline|schedule|deployment|operational';

const COMMENTS =
  'risks?(?: (?:assessment|mitigations?|management|analysis|factors|register))?|mitigations?(?: strateg(?:y|ies))?|notes?|dependenc(?:y|ies)|depends on|prerequisites?|blockers?|blocked by|assumptions?|constraints?|considerations?|concerns?|challenges|caveats?|limitations?|issues|questions?|(?:(?:success|acceptance|exit|entry|completion|done) )?(?:criteria|metrics)|kpis?|checkpoints?|definition of done|done when|out of scope|not in scope|non goals?|references?|links?|see also|budget|costs?|(?:table of )?contents';
const FACTS =
  'goals?|objectives?|purpose|focus|scope|description|summary|overview|background|context|rationale|why|benefits?|deliverables?|outcomes?|outputs?|results?|milestones?|duration|time(?:line|frame)?|effort|estimates?|deadline|due(?: date)?|(?:start|end) date|dates?|eta|status|priority|owners?|assignee|team|resources?|requirements?|technolog(?:y|ies)|tech stack|tools|files?(?: to)?(?: (?:create|modify|change)| created| modified| changed| affected)*|decisions?|examples?';

/** Matches a title that is one of the nouns, as `Known risks & mitigations` is, and `Risk engine` is not. */
function matchTitle(nouns: string): RegExp {
  return new RegExp(
    `^(?:(?:${QUALIFIERS}) ){0,3}(?:${nouns})(?:$| (?:for|of) | and (?:\\w+ )?(?:${COMMENTS}|${FACTS}|solutions|contingenc\\w+|trade ?offs)$)`,
  );
}

const COMMENT = matchTitle(COMMENTS);
const FACT = matchTitle(FACTS);
const STEPS = matchTitle('tasks?|steps?|activities|actions?|action items|to ?dos?|work(?: items)?|checklist');

/** Lower-case words with a space between them. Markup, emoji and accents' encoding make no difference. */
export function toWords(text: string): string {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}]*[+#]*/gu) ?? []
  ).join(' ');
}

/** The words of a title before its colon or bracket, without the number of its section. */
function getSubject(title: string): string {
  const [subject = ''] = title.replace(/^\P{L}+/u, '').split(/[:：(]/, 1);
  return toWords(subject.replace('&', ' and '));
}

/** Whether a title such as `Risks` stands over comments on the work. Neither phases nor steps are under it. */
export function isComment(title: string): boolean {
  return COMMENT.test(getSubject(title));
}

/** Whether a title such as `Duration` or `Risks` describes the work, and so gives no steps. */
export function isDescription(title: string): boolean {
  return isComment(title) || FACT.test(getSubject(title));
}

/** Whether a title is only a word such as `Tasks`. */
export function isStepsTitle(title: string): boolean {
  return STEPS.test(getSubject(title));
}

/** Whether a title says that phases follow, as `Milestones` does and `Pipeline stages` does not. */
export function namesPhases(title: string): boolean {
  const isOther = /\b(?:pipeline|ci|lifecycle|completed|achieved|past)\b/i.test(title);
  return !isOther && /\b(?:phases|milestones|stages|sprints|iterations)\b/i.test(title);
}

/** Whether a title says that the order of the work follows, as `Timeline` does. */
export function namesSchedule(title: string): boolean {
  return (
    namesPhases(title) ||
    /\b(?:timeline|road ?map|schedule|(?:implementation|development|execution|action|build|work|rollout|migration|delivery) (?:plan|steps|order|sequence))\b|^implementation$/.test(
      getSubject(title),
    )
  );
}

/** Whether a title says only how soon, as `Short term` does. */
export function isHorizon(title: string): boolean {
  return /^(?:(?:urgent|immediate|(?:short|near|mid|medium|long) term)\b|(?:now|next|later|future)$)/.test(
    getSubject(title),
  );
}

/** Whether text gives only a length of time or a date, such as `1-2 weeks`. */
export function isOnlyTime(text: string): boolean {
  const time =
    /^(?:\d+(?:st|nd|rd|th|[hdw])?|q[1-4]|(?:hour|day|week|month|year)s?|to|about|approx|tbd|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/;
  const words = toWords(text).split(' ');
  return /\d/.test(text) && words.every((word) => time.test(word));
}

/** Whether text is a template's blank, such as `[Phase Name]`. */
export function isBlank(text: string): boolean {
  return /^\[[^[\]]+\]$/.test(text) || isPlaceholderText(text);
}
