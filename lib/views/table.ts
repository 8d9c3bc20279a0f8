import type { Snapshot } from '../analysis';
import { onDemand } from '../core/on-demand';
import { fixService } from '../language-service/fixes';
import { PANE_VIEWS } from './panes';

const aegis = onDemand(() => import('./aegis'));
const aegisOperations = onDemand(() => import('./aegis-operations'));
const diagrams = onDemand(() => import('../diagrams'));
const language = onDemand(() => import('../language-service'));
const lessons = onDemand(() => import('../lessons'));
const outgoing = onDemand(() => import('./outgoing'));
const tools = onDemand(() => import('./try'));

/** A view whose code is downloaded when it is first asked for. */
function from<Module, Args extends unknown[], Answer>(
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
  ...fixService,

  doComplete: from(language, (module) => module.languageService.doComplete),
  doHover: from(language, (module) => module.languageService.doHover),
  findDefinition: from(language, (module) => module.languageService.findDefinition),
  findReferences: from(language, (module) => module.languageService.findReferences),
  findDocumentSymbols: from(language, (module) => module.languageService.findDocumentSymbols),
  findWorkspaceSymbols: from(language, (module) => module.languageService.findWorkspaceSymbols),
  getFoldingRanges: from(language, (module) => module.languageService.getFoldingRanges),
  prepareRename: from(language, (module) => module.languageService.prepareRename),
  doRename: from(language, (module) => module.languageService.doRename),
  format: from(language, (module) => module.languageService.format),

  picture: from(diagrams, (module) => module.pictureOf),
  goals: from(lessons, (module) => module.judgeGoals),
  outgoingDiagnostics: from(outgoing, (module) => module.outgoingDiagnostics),
  fixture: from(outgoing, (module) => module.fixture),

  tryExpression: from(tools, (module) => module.tryExpression),
  tryPolicy: from(tools, (module) => module.tryPolicy),
  tryContract: from(tools, (module) => module.tryContract),
  tryTimeline: from(tools, (module) => module.tryTimeline),
  tryContext: from(tools, (module) => module.tryContext),
  contextText: from(tools, (module) => module.contextText),

  aegis: from(aegis, (module) => module.summaries),
  aegisBoard: from(aegis, (module) => module.board),
  aegisMemory: from(aegis, (module) => module.memory),
  aegisMoveTask: from(aegisOperations, (module) => module.aegisMoveTask),
  aegisPlanToTasks: from(aegisOperations, (module) => module.aegisPlanToTasks),
  aegisNewRecord: from(aegisOperations, (module) => module.aegisNewRecord),
  aegisNewTree: from(aegisOperations, (module) => module.aegisNewTree),
  aegisConvert: from(aegisOperations, (module) => module.aegisConvert),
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
