import type { Scope, Value, ValueMap } from '../alpel/values';
import type { AlpObject, Project } from '../model';
import type { Document } from '../syntax/tree';
import { ALP_VERSION, declaredVersion } from '../syntax/version';
import { FieldAndObject, type HostContext, ObjectHost } from './host';

/** The context in which an expression is evaluated. */
export interface Place {
  project: Project;
  tree: Document;
  /** The object whose fields the expression can name without a prefix. */
  subject: AlpObject | undefined;
}

/** What a scope needs of the evaluator that made it. */
interface ScopeContext extends HostContext {
  readonly input: Partial<Pick<Scope, 'now' | 'modules'>>;
  readonly env: ValueMap;
  spend(steps: number): void;
}

export const BUILT_IN_NAMES: ReadonlyMap<string, string> = new Map([
  ['project', 'The `@project` of this file, or null.'],
  ['task', 'The task that this block is, is nested in, or refers to; or null.'],
  ['feature', 'The feature that this block is or belongs to, or null.'],
  ['agent', 'The agent that this block is, or that owns it or its task; or null.'],
  ['state', "The project's `@state`, or null."],
  ['env', 'The variables given to the check; never those of the machine.'],
  ['alp_version', 'The version that the file declares.'],
]);

/** Names resolve to a macro's item, then to the built-in names, then to the fields of the block. */
export class PlaceScope implements Scope {
  readonly now: Scope['now'];
  readonly modules: Scope['modules'];

  constructor(
    private readonly place: Place,
    private readonly evaluator: ScopeContext,
  ) {
    this.now = evaluator.input.now;
    this.modules = evaluator.input.modules;
  }

  lookup(name: string): Value | undefined {
    const { subject, project, tree } = this.place;
    const bound = subject?.generated?.bindings.get(name);
    if (bound !== undefined) return bound;
    switch (name) {
      case 'project':
        return this.#host(this.evaluator.world.first(project, 'project'));
      case 'task':
        return this.#host(this.#related(subject, 'task', ['task']));
      case 'feature':
        return this.#host(this.#feature());
      case 'agent':
        return this.#host(
          this.#related(subject, 'agent', AGENT_FIELDS) ??
            this.#related(this.#related(subject, 'task', ['task']), 'agent', AGENT_FIELDS),
        );
      case 'state':
        return this.#state();
      case 'env':
        return this.evaluator.env;
      case 'alp_version':
        return declaredVersion(tree) ?? ALP_VERSION;
      default:
        return this.#field(name);
    }
  }

  names(): string[] {
    const { subject } = this.place;
    const fields = Object.keys(subject?.data ?? {}).filter((name) => name !== '_type');
    this.evaluator.spend(fields.length * 8);
    return [...(subject?.generated?.bindings.keys() ?? []), ...BUILT_IN_NAMES.keys(), ...fields];
  }

  #host(object: AlpObject | undefined): ObjectHost | null {
    return object ? this.evaluator.getObjectHost(object) : null;
  }

  #field(name: string): Value | undefined {
    const host = this.#host(this.place.subject);
    return host?.has(name) ? host.member(name) : undefined;
  }

  /** Finds the nearest object of a type: `start` or a target of its `fields`, and then likewise for each ancestor. */
  #related(start: AlpObject | undefined, type: string, fields: readonly string[]): AlpObject | undefined {
    for (let object = start; object; object = object.parent) {
      if (object.type === type) return object;
      for (const field of fields) {
        const value = this.evaluator.getObjectHost(object).member(field);
        if (value instanceof ObjectHost && value.object.type === type) return value.object;
      }
    }
    return undefined;
  }

  #feature(): AlpObject | undefined {
    const { subject } = this.place;
    const own = this.#related(subject, 'feature', ['feature']);
    const task = own ? undefined : this.#related(subject, 'task', ['task']);
    return (
      own ??
      (task && (this.#related(task, 'feature', ['feature']) ?? this.evaluator.world.findListingFeature(task)))
    );
  }

  #state(): Value {
    const { project } = this.place;
    const { world } = this.evaluator;
    const object = this.#host(world.first(project, 'state') ?? world.first(project.workspace, 'state'));
    const field = this.#field('state');
    if (typeof field === 'string' && object) return new FieldAndObject(field, object);
    return field ?? object;
  }
}

const AGENT_FIELDS = ['owner', 'agent'];
