import { cached, getOwn, isJsonObject, type Json, setOwn } from '../../core';
import { Host, type Value, type ValueMap } from '../alpel/values';
import type { AlpObject } from '../model';
import { buildObject } from '../objects/build-object';
import { Build, type BuildSetting, type Filled } from '../objects/context';
import { settingField } from '../objects/directives';
import type { ValueType } from '../schema/types';
import { splitReference } from '../syntax/forms';
import type { Block, Scalar } from '../syntax/tree';
import type { World } from './world';

/** What a host needs of the evaluator that made it. */
export interface HostContext {
  readonly world: World;
  getObjectHost(object: AlpObject): ObjectHost;
  getBuildSetting(object: AlpObject): BuildSetting;
  fill(object: AlpObject, scalar: Scalar, isCommand: boolean): Filled;
  spendOnText(length: number): void;
}

/** An object as expressions see it: its `${ }` are filled in on demand, and its references lead to other objects. */
export class ObjectHost extends Host {
  /** Caches the members that hold no `${ }`. It is valid only while `#world` is the current world. */
  #cachedMembers: Map<string, Value> | undefined;
  #world: unknown;
  #sources: Map<string, Block['children']> | undefined;

  constructor(
    readonly object: AlpObject,
    private readonly evaluator: HostContext,
  ) {
    super();
  }

  has(name: string): boolean {
    return name !== '_type' && Object.hasOwn(this.object.data, name);
  }

  member(name: string): Value {
    const { object, evaluator } = this;
    const typed = getOwn(object.data, name);
    if (typed === undefined) {
      const inherits = object.parent?.type === name;
      return inherits && object.parent
        ? evaluator.getObjectHost(object.parent)
        : name === 'id'
          ? (object.id ?? null)
          : null;
    }
    if (this.#world !== evaluator.world) this.#cachedMembers = undefined;
    this.#world = evaluator.world;
    const known = this.#cachedMembers?.get(name);
    if (known !== undefined) return known;

    const type = object.definition?.fields.get(name)?.type;
    const holdsObjects = Array.isArray(typed) && isJsonObject(typed[0]) && typed[0]._type === name;
    const filled = holdsObjects ? undefined : this.#fill(name);
    if (filled !== undefined) return this.#follow(filled, type);
    const value = holdsObjects
      ? evaluator.world
          .getNestedObjects(object)
          .filter((child) => child.type === name)
          .map((child) => evaluator.getObjectHost(child))
      : this.#follow(typed, type);
    this.#cachedMembers ??= new Map();
    this.#cachedMembers.set(name, value);
    return value;
  }

  toJson(): Json {
    return this.object.data;
  }

  toText(): string {
    return this.evaluator.world.getFilledId(this.object) ?? `@${this.object.type}`;
  }

  /** Builds one field again with its `${ }` filled in; undefined when it has none. */
  #fill(name: string): Json | undefined {
    const { object, evaluator } = this;
    const { node } = object;
    const inlineId = name === 'id' ? node.inlineId : null;
    const children = this.#getFieldNodes(name);
    const setting = evaluator.getBuildSetting(object);
    const texts = [...children, ...(inlineId ? [inlineId] : [])].map(({ start, end }) =>
      setting.tree.source.slice(start, end),
    );
    if (!texts.some((text) => text.includes('${'))) return undefined;
    evaluator.spendOnText(texts.reduce((length, text) => length + text.length, 0));
    const build = new Build(setting, object.generated, {
      fill: (scalar, _block, isCommand) => evaluator.fill(object, scalar, isCommand),
      isRemoved: () => false,
    });
    return getOwn(buildObject(build, { ...node, inlineId, children }).data, name) ?? null;
  }

  #getFieldNodes(name: string): Block['children'] {
    if (!this.#sources) {
      this.#sources = new Map();
      for (const child of this.object.node.children) {
        if (child.kind === 'ListItem') continue;
        const field =
          child.kind === 'Property' ? child.key : child.kind === 'Block' ? child.type : settingField(child);
        cached(this.#sources, field, () => []).push(child);
      }
    }
    return this.#sources.get(name) ?? [];
  }

  /** Replaces each reference in a value with its target. A reference without a target stays text. */
  #follow(json: Json, type: ValueType | undefined): Value {
    if (Array.isArray(json))
      return json.map((item) => this.#follow(item, type?.kind === 'List' ? type.item : undefined));
    if (isJsonObject(json)) {
      const map: ValueMap = {};
      for (const [key, value] of Object.entries(json))
        setOwn(map, key, this.#follow(value, type?.kind === 'Map' ? type.fields?.get(key)?.type : undefined));
      return map;
    }
    if (typeof json !== 'string' || type?.kind === 'String') return json;
    const parts = splitReference(json) ?? (type?.kind === 'Ref' ? splitReference(`-> ${json}`) : undefined);
    const target =
      parts &&
      this.evaluator.world.resolve(this.object, parts, type?.kind === 'Ref' ? type.target : undefined);
    return target ? this.evaluator.getObjectHost(target) : json;
  }
}

/** In a `@project`, `state` is both a field and the `@state` object. This has the field's text and the object's members. */
export class FieldAndObject extends Host {
  constructor(
    private readonly text: string,
    private readonly object: Host,
  ) {
    super();
  }

  member(name: string): Value {
    return this.object.member(name);
  }

  toJson(): Json {
    return this.text;
  }

  toText(): string {
    return this.text;
  }
}
