import type { Snapshot } from '../analysis';
import { onDemand } from '../core';
import { canFixAll, getQuickFixes } from '../language-service/fixes';
import { PANE_VIEWS } from './panes';

const aegis = onDemand(() => import('./aegis'));
const aegisOperations = onDemand(() => import('./aegis-operations'));
const comparing = onDemand(() => import('./comparison'));
const diagrams = onDemand(() => import('../diagrams'));
const json = onDemand(() => import('./json'));
const language = onDemand(() => import('../language-service'));
const lessons = onDemand(() => import('../lessons'));
const outgoing = onDemand(() => import('./outgoing'));
const portability = onDemand(() => import('./portability'));
const run = onDemand(() => import('./run'));
const tools = onDemand(() => import('./try'));

/** A view whose code is downloaded when it is first asked for. */
function lazyView<Module, Args extends unknown[], Answer>(
  load: () => Promise<Module>,
  pick: (module: Module) => (snapshot: Snapshot, ...args: Args) => Answer,
) {
  return async (snapshot: Snapshot, ...args: Args): Promise<Awaited<Answer>> =>
    await pick(await load())(snapshot, ...args);
}

/**
 * Everything that a page may ask the worker. A view is `(snapshot, ...args) => answer`, and its arguments and answer
 * are plain data, since both cross to another thread. Unless the first screen needs a view, list it with `lazyView`.
 */
const TABLE = {
  ...PANE_VIEWS,
  getQuickFixes,
  canFixAll,

  doComplete: lazyView(language, (module) => module.languageService.doComplete),
  doHover: lazyView(language, (module) => module.languageService.doHover),
  findDefinition: lazyView(language, (module) => module.languageService.findDefinition),
  findReferences: lazyView(language, (module) => module.languageService.findReferences),
  findDocumentSymbols: lazyView(language, (module) => module.languageService.findDocumentSymbols),
  findWorkspaceSymbols: lazyView(language, (module) => module.languageService.findWorkspaceSymbols),
  getFoldingRanges: lazyView(language, (module) => module.languageService.getFoldingRanges),
  prepareRename: lazyView(language, (module) => module.languageService.prepareRename),
  doRename: lazyView(language, (module) => module.languageService.doRename),
  resolveQuickFix: lazyView(language, (module) => module.languageService.resolveQuickFix),
  fixAll: lazyView(language, (module) => module.languageService.fixAll),
  format: lazyView(language, (module) => module.languageService.format),

  astJsonRows: lazyView(json, (module) => module.JSON_VIEWS.astJsonRows),
  astJsonText: lazyView(json, (module) => module.JSON_VIEWS.astJsonText),
  objectRows: lazyView(json, (module) => module.JSON_VIEWS.objectRows),
  objectsText: lazyView(json, (module) => module.JSON_VIEWS.objectsText),

  picture: lazyView(diagrams, (module) => module.buildPicture),
  goals: lazyView(lessons, (module) => module.judgeGoals),
  portability: lazyView(portability, (module) => module.portability),
  outgoingDiagnostics: lazyView(outgoing, (module) => module.outgoingDiagnostics),
  comparison: lazyView(comparing, (module) => module.comparison),
  outgoingComparisons: lazyView(comparing, (module) => module.outgoingComparisons),
  fixture: lazyView(outgoing, (module) => module.fixture),

  tryExpression: lazyView(tools, (module) => module.tryExpression),
  tryPolicy: lazyView(tools, (module) => module.tryPolicy),
  tryContract: lazyView(tools, (module) => module.tryContract),
  tryTimeline: lazyView(tools, (module) => module.tryTimeline),
  tryContext: lazyView(tools, (module) => module.tryContext),
  contextText: lazyView(tools, (module) => module.contextText),

  run: lazyView(run, (module) => module.playRun),
  runTargets: lazyView(run, (module) => module.findRunTargets),

  aegis: lazyView(aegis, (module) => module.summaries),
  aegisBoard: lazyView(aegis, (module) => module.board),
  aegisMemory: lazyView(aegis, (module) => module.memory),
  aegisMoveTask: lazyView(aegisOperations, (module) => module.aegisMoveTask),
  aegisPlanToTasks: lazyView(aegisOperations, (module) => module.aegisPlanToTasks),
  aegisNewRecord: lazyView(aegisOperations, (module) => module.aegisNewRecord),
  aegisNewTree: lazyView(aegisOperations, (module) => module.aegisNewTree),
  aegisConvert: lazyView(aegisOperations, (module) => module.aegisConvert),
};

type Table = typeof TABLE;
export type ViewName = keyof Table;
export type ViewArguments<Name extends ViewName> =
  Parameters<Table[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type ViewAnswer<Name extends ViewName> = Awaited<ReturnType<Table[Name]>>;

/** With this type, TypeScript checks a call whose name is a type parameter. */
export const VIEWS: {
  [Name in ViewName]: (
    snapshot: Snapshot,
    ...args: ViewArguments<Name>
  ) => ViewAnswer<Name> | Promise<ViewAnswer<Name>>;
} = TABLE;
