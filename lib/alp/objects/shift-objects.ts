import { type JsonObject, partitionPoint } from '../../core';
import type { AlpObject, Project, Proposal, Reference } from '../model';
import type { ObjectType } from '../schema/types';
import { copyScalar } from '../syntax/shift';
import type { Block } from '../syntax/tree';
import { type AnyNode, getChildNodes } from '../syntax/walk';

/**
 * An object whose block an edit has shifted. It shares its `data` with the object that was built, and reads the shifted
 * block only for its `references`.
 */
class ShiftedObject implements AlpObject {
  readonly type: string;
  readonly definition: ObjectType | undefined;
  readonly id: string | undefined;
  readonly data: JsonObject;
  readonly file: string;
  readonly parent: AlpObject | undefined;
  readonly generated = undefined;
  readonly project: Project;
  declare proposals?: Proposal[];
  readonly #origin: AlpObject;
  #node: Block | undefined;
  #references: Reference[] | undefined;

  /** A top-level object is given its node, and a nested one its parent. */
  constructor(origin: AlpObject, node: Block | undefined, parent: AlpObject | undefined) {
    this.type = origin.type;
    this.definition = origin.definition;
    this.id = origin.id;
    this.data = origin.data;
    this.file = origin.file;
    this.parent = parent;
    this.project = origin.project;
    this.#origin = origin;
    this.#node = node;
    if (origin.proposals) this.proposals = origin.proposals.map((proposal) => this.#shiftProposal(proposal));
  }

  get origin(): AlpObject {
    return this.#origin;
  }

  get node(): Block {
    const { node, parent } = this.#origin;
    this.#node ??= (parent && this.parent && findCopy(node, parent.node, this.parent.node)) ?? node;
    return this.#node;
  }

  get references(): Reference[] {
    this.#references ??= this.#shiftReferences(this.#origin.references);
    return this.#references;
  }

  #shiftReferences(references: readonly Reference[]): Reference[] {
    const [from, to] = [this.#origin.node, this.node];
    // A value that the schema read again as text has a node of its own, outside the tree.
    return references.map((reference) => ({
      ...reference,
      node: findCopy(reference.node, from, to) ?? copyScalar(reference.node, to.start - from.start),
    }));
  }

  #shiftProposal(proposal: Proposal): Proposal {
    const by = this.node.start - this.#origin.node.start;
    const at = { start: proposal.at.start + by, end: proposal.at.end + by };
    return { ...proposal, at, references: this.#shiftReferences(proposal.references) };
  }
}

/** Gives the objects of a top-level block, parents first, as they are in `block`, which is a shifted copy of it. */
export function shiftObjects(objects: readonly AlpObject[], block: Block): AlpObject[] {
  const parents = objects.length > 1 ? new Map<AlpObject | undefined, AlpObject>() : undefined;
  return objects.map((object) => {
    const shifted = new ShiftedObject(object, object.parent ? undefined : block, parents?.get(object.parent));
    parents?.set(object, shifted);
    return shifted;
  });
}

/** An object's references without their nodes. Unlike `references`, this costs nothing after an edit above the object. */
export function peekReferences(object: AlpObject): readonly Omit<Reference, 'node'>[] {
  return (object instanceof ShiftedObject ? object.origin : object).references;
}

/** Finds the node that has the place in `copy` which `node` has in `original`. */
function findCopy<Node extends AnyNode>(node: Node, original: AnyNode, copy: AnyNode): Node | undefined {
  if (original === node) return copy as Node;
  const children = listChildren(original);
  const index = partitionPoint(children.length, (at) => (children[at]?.start ?? 0) <= node.start) - 1;
  const [child, childCopy] = [children[index], listChildren(copy)[index]];
  return child && childCopy && findCopy(node, child, childCopy);
}

/** This leaves out a block's inline id, since putting it in front would copy the list at each call. */
function listChildren(node: AnyNode): readonly AnyNode[] {
  return node.kind === 'Block' ? node.children : getChildNodes(node);
}
