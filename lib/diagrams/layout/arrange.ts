/** The room that a node, or an edge passing through, takes in its layer. */
export interface Slot {
  size: number;
  isLane: boolean;
  /** The position of the slot's centre along the layer. */
  at: number;
  before: Slot[];
  after: Slot[];
}

export interface Rank {
  slots: Slot[];
  keepsOrder: boolean;
}

export const NODE_GAP = 14;
export const LANE_GAP = 7;
export const LANE_SIZE = 2;

/** Orders each layer so that few edges cross: a slot moves to the mean place of its neighbours. */
export function reduceCrossings(ranks: readonly Rank[], sweeps: readonly ('before' | 'after')[]): void {
  const number = ({ slots }: Rank): void => {
    for (const [place, slot] of slots.entries()) slot.at = place;
  };
  ranks.forEach(number);
  for (const side of sweeps) {
    for (const rank of side === 'before' ? ranks : ranks.toReversed()) {
      if (rank.keepsOrder) continue;
      const moving = rank.slots
        .filter((slot) => slot[side].length > 0)
        .map((slot) => ({ slot, wanted: getMeanPosition(slot[side]) }))
        .sort((a, b) => a.wanted - b.wanted)
        .values();
      rank.slots = rank.slots.map((slot) => (slot[side].length > 0 && moving.next().value?.slot) || slot);
      number(rank);
    }
  }
}

/**
 * Puts each slot as near its predecessors as the order allows, between 0 and `breadth`. Slots that would
 * overlap move as one run (isotonic regression, by pooling adjacent violators). With `centres`, slots that have
 * no predecessor start from the middle.
 */
export function positionSlots(ranks: readonly Rank[], breadth: number, centres: boolean): void {
  for (const { slots } of ranks) {
    const runs: { start: number; members: Slot[] }[] = [];
    let previous: Slot | undefined;
    let end = 0;
    for (const slot of slots) {
      if (previous) end += previous.isLane || slot.isLane ? LANE_GAP : NODE_GAP;
      slot.at = end + slot.size / 2;
      end += slot.size;
      previous = slot;
    }
    const slack = breadth - end;
    for (const slot of slots) {
      const free = runs.at(-1)?.start ?? (centres ? slack / 2 : 0);
      const start = slot.before.length > 0 ? getMeanPosition(slot.before) - slot.at : free;
      let run = { start, members: [slot] };
      for (let last = runs.at(-1); last && last.start >= run.start; last = runs.at(-1)) {
        const weight = last.members.length;
        last.start = (last.start * weight + run.start * run.members.length) / (weight + run.members.length);
        last.members.push(...run.members);
        run = last;
        runs.pop();
      }
      runs.push(run);
    }
    for (const { start, members } of runs) {
      for (const slot of members) slot.at += Math.round(Math.max(0, Math.min(start, slack)));
    }
  }
}

function getMeanPosition(slots: readonly Slot[]): number {
  return slots.reduce((sum, { at }) => sum + at, 0) / slots.length;
}
