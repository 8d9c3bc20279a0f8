import { findLastProperty, keySpan } from '../alp/syntax/tree';
import { analyzeVariant, type Snapshot } from '../analysis';
import { applyTextEdits, cached, type Files, getOwn } from '../core';
import { checkPortable } from '../portable';
import type { Check, CheckKind, Given, Goal, GoalResult, Obstacle } from './goal';
import { checkObject } from './object-check';
import { checkRecord } from './record-check';
import { checkRun } from './run-check';
import { checkCase, checkFile, checkProblems } from './tree-checks';
import { checkContext, checkNeeds, checkOperation, checkPolicy, checkReady } from './work-checks';

const JUDGES: { [Kind in CheckKind]: (check: Check<Kind>, snapshot: Snapshot) => Obstacle } = {
  object: checkObject,
  record: checkRecord,
  problems: checkProblems,
  file: checkFile,
  needs: checkNeeds,
  ready: checkReady,
  context: checkContext,
  policy: checkPolicy,
  contract: checkOperation,
  run: checkRun,
  case: checkCase,
};

/** Judges each goal by what the tree means, not by how it is written. */
export function judgeGoals(snapshot: Snapshot, goals: readonly Goal[]): GoalResult[] {
  const variants = new Map<string, Snapshot>();
  // Some lessons teach what the official tools lack, so a look at the portable profile must not undo their goals.
  const base: Given | undefined =
    snapshot.settings.profile === 'portable' ? { profile: 'default' } : undefined;

  function findObstacle<Kind extends CheckKind>(check: Check<Kind>): Obstacle {
    const given = base ? { ...base, ...check.given } : check.given;
    const seen = given
      ? cached(variants, JSON.stringify(given), () => applyGiven(given, snapshot))
      : snapshot;
    const obstacle = JUDGES[check.kind](check, seen);
    return obstacle && (check.otherwise ?? obstacle);
  }

  function judge({ checks }: Goal): GoalResult {
    for (const check of checks) {
      const obstacle = findObstacle(check);
      if (obstacle) return { met: false, obstacle };
    }
    return { met: true };
  }

  const results: GoalResult[] = [];
  for (const goal of goals) {
    const isEarly = goal.last && results.some(({ met }) => !met);
    results.push(isEarly ? { met: false } : judge(goal));
  }
  return results;
}

function applyGiven({ profile, env, files, set }: Given, snapshot: Snapshot): Snapshot {
  const { settings } = snapshot;
  const givenFiles = { ...snapshot.files, ...(set && withField(set, snapshot)), ...files };
  const givenSettings = { ...settings, profile: profile ?? settings.profile, env: env ?? settings.env };
  // The page's analyzer has the portable rules only if it has been under that profile.
  const analysis = { ...snapshot.analysis, options: { ...snapshot.analysis.options, checkPortable } };
  return analyzeVariant({ ...snapshot, analysis }, givenFiles, givenSettings);
}

function withField({ type, id, field, to }: NonNullable<Given['set']>, { analysis, files }: Snapshot): Files {
  const object = analysis.model.objects.find((found) => found.type === type && found.id === id);
  const property = object && findLastProperty(object.node, field);
  if (!object || !property) return {};
  const edit = { start: keySpan(property).end, end: property.end, text: `: ${to}` };
  return { [object.file]: applyTextEdits(getOwn(files, object.file) ?? '', [edit]) };
}
