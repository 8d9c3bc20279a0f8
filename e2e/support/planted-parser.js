// The live parser of the sub-path build. It reads only markers and `key: value` lines, and keeps every value as text.

class IndentationError extends Error {
  name = this.constructor.name;
}

export default function parse(files) {
  const objects = [];
  for (const [path, text] of Object.entries(files).filter(([name]) => name.endsWith('.alp'))) {
    for (const [index, line] of text.split(/\r?\n/).entries()) {
      while (line.includes('hang-here'));
      if (line.startsWith('\t')) throw new IndentationError(`${path}:${index + 1}: a tab`);
      const [, type, id] = /^@(\w+) (\S+)/.exec(line) ?? [];
      const [, key, value] = /^ {2}(\w+): (.*)/.exec(line) ?? [];
      if (type) objects.push({ _type: type, id });
      else if (key && objects.length > 0) objects.at(-1)[key] = value;
    }
  }
  return objects;
}
