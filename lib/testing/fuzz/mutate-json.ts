import { tryParseJson } from '../../core';

const VALUES = [null, true, 0, -1.5, '', '3', 'true', 'off', [], {}, [[]], { id: 'a' }];

/** Changes one value of a JSON text and keeps it JSON, as a blind change seldom does. Gives undefined for other text. */
export function mutateJson(text, { at, from, size, piece }) {
  const root = tryParseJson(text);
  const holders = [root].filter(isHolder);
  for (const holder of holders) holders.push(...Object.values(holder).filter(isHolder));
  const holder = holders[at % holders.length];
  if (!holder) return undefined;
  const keys = Object.keys(holder);
  const key = keys[from % keys.length] ?? 0;
  const values = [...VALUES, piece, JSON.stringify(holder[key])];
  const value = values[(at >> 8) % values.length];
  if (size === 0) holder[key] = value;
  else if (!Array.isArray(holder)) holder[size === 1 ? piece : key] = size === 2 ? undefined : value;
  else if (size === 1) holder.push(value);
  else if (size === 2) holder.splice(Number(key), 1);
  else holder.reverse();
  return JSON.stringify(root, null, 1);
}

function isHolder(value) {
  return typeof value === 'object' && value !== null;
}
