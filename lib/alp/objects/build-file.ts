import { type Finding, partitionPoint, type Span } from '../../core';
import type { AlpObject } from '../model';
import { getOrigin } from '../syntax/shift';
import { type Block, type Directive, type Document, nameSpan } from '../syntax/tree';
import { buildObject } from './build-object';
import { Build, type BuildSetting, type Condition, createValueSlot } from './context';
import { isCondition, readDirective } from './directives';
import { type BuiltBlock, matchBlocks, reuseBlock } from './reuse-blocks';

/** The objects of consecutive top-level blocks that need no evaluation. */
export interface StaticPart {
  root?: undefined;
  objects: AlpObject[];
}

/** One top-level block that is a macro, or has a `${ }`, an `!if` or an `!assert`. Evaluation builds it again. */
export interface Draft {
  root: AlpObject;
  objects: AlpObject[];
  conditions: Condition[];
}

export interface BuiltFile {
  setting: BuildSetting;
  parts: (StaticPart | Draft)[];
  /** All its objects, when it has nothing to evaluate. */
  staticObjects: AlpObject[] | undefined;
  /** Each `!assert` at column 0. */
  assertions: Condition[];
  /** The findings of the static parts and of the file's own directives. A draft's findings come from evaluation. */
  findings: Finding[];
  /** See `Build.reread`. */
  reread: Span[];
  /** For each child of the tree, what a later version of the file can reuse, if anything. */
  blocks: (BuiltBlock | undefined)[];
}

/**
 * Builds a file's objects as far as is possible without looking at another file. `earlier` is another version of the
 * file, built with the same project and types.
 */
export function buildFile(setting: BuildSetting, earlier?: BuiltFile): BuiltFile {
  const build = new Build(setting);
  const { objects, findings, conditions, reread } = build;
  const built: BuiltFile = {
    setting,
    parts: [],
    staticObjects: undefined,
    assertions: [],
    findings,
    reread,
    blocks: [],
  };
  const flushStatic = (): void => {
    if (objects.length > 0) built.parts.push({ objects: objects.splice(0) });
  };

  let previous: AlpObject | undefined;
  let pending: Condition[] = [];
  const readFileDirective = (directive: Directive): void => {
    readDirective(createValueSlot(build, undefined, false), directive);
    if (isCondition(directive))
      (directive.name === 'if' ? pending : built.assertions).push({
        directive,
        block: undefined,
        subject: previous,
      });
  };

  const buildBlock = (child: Block): BuiltBlock | undefined => {
    const [objectCount, findingCount, rereadCount] = [objects.length, findings.length, reread.length];
    const root = buildObject(build, child);
    const isDraft = build.isDraft || conditions.length > 0 || pending.length > 0 || root.type === 'macro';
    if (isDraft) {
      const own = objects.splice(objectCount);
      flushStatic();
      const outer = pending.map((condition) => ({ ...condition, block: child }));
      built.parts.push({ root, objects: own, conditions: [...outer, ...conditions.splice(0)] });
      findings.length = findingCount;
      build.isDraft = false;
      pending = [];
    }
    previous = root;
    const holdsDirectives = child.children.some(isAtMargin);
    if (holdsDirectives) for (const inner of child.children) if (isAtMargin(inner)) readFileDirective(inner);
    if (isDraft || holdsDirectives) return undefined;
    return {
      node: child,
      objects: objects.slice(objectCount),
      findings: earlier ? findings.slice(findingCount).map(withOwnText) : takeFrom(findings, findingCount),
      reread: takeFrom(reread, rereadCount),
    };
  };

  const findKnown = earlier && matchBlocks(setting.tree, earlier.setting.tree, earlier.blocks);
  built.blocks = setting.tree.children.map((child, index) => {
    if (child.kind === 'Directive') readFileDirective(child);
    if (child.kind !== 'Block') return undefined;
    const known = pending.length === 0 ? findKnown?.(index) : undefined;
    if (!known) return buildBlock(child);
    previous = reuseBlock(build, known, child);
    return known;
  });
  flushStatic();
  if (built.assertions.length === 0 && !built.parts.some(({ root }) => root))
    built.staticObjects = built.parts[0]?.objects ?? [];

  for (const { directive } of pending) {
    const message =
      'Expected a block after this `!if`, found none, so it has no effect. Put it before a block, or indent it inside one.';
    build.report('misplaced-directive', nameSpan(directive), message);
  }
  return built;
}

const NOTHING: readonly never[] = [];

function takeFrom<Item>(items: readonly Item[], start: number): readonly Item[] {
  return start === items.length ? NOTHING : items.slice(start);
}

/** A fix's text may be a slice, which would keep a whole version of the file alive for each block that was edited. */
function withOwnText(found: Finding): Finding {
  return found.fixes ? { ...found, fixes: structuredClone(found.fixes) } : found;
}

function isAtMargin(node: Block['children'][number]): node is Directive {
  return node.kind === 'Directive' && !node.inBlock;
}

/** The directives at column 0. */
export function fileDirectives({ children, source }: Document): Directive[] {
  const directives: Directive[] = [];
  // Few blocks hold a `!`, and the others need not be read.
  for (let at = source.indexOf('!'); at !== -1; ) {
    const next = partitionPoint(children.length, (index) => (children[index]?.start ?? 0) <= at);
    const child = children[next - 1];
    if (child?.kind === 'Directive') directives.push(child);
    else if (child?.kind === 'Block' && getOrigin(child).children.some(isAtMargin))
      for (const inner of child.children) if (isAtMargin(inner)) directives.push(inner);
    at = source.indexOf('!', children[next]?.start ?? source.length);
  }
  return directives;
}

/** Drops the syntax findings in spans that the schema read again as text. */
export function withoutReread(syntax: Finding[], reread: Span[]): Finding[] {
  if (syntax.length === 0 || reread.length === 0) return syntax;
  const spans = reread.toSorted((a, b) => a.start - b.start);
  return syntax.filter(({ start, code }) => {
    const span = spans[partitionPoint(spans.length, (index) => (spans[index]?.start ?? 0) <= start) - 1];
    // A dash needs its space whatever follows it.
    if (code === 'missing-space' && start === span?.start) return true;
    return !span || start >= span.end || code === 'control-character' || code === 'nesting-too-deep';
  });
}
