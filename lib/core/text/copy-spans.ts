/** Copies plain data, and adds a number to each `start` and `end` in it. */
export function copySpans<Data>(data: Data, by: number): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => copySpans(item, by)) as Data;
  const copy = { ...data } as Record<string, unknown>;
  for (const key in copy) {
    const value = copy[key];
    copy[key] = key === 'start' || key === 'end' ? Number(value) + by : copySpans(value, by);
  }
  return copy as Data;
}
