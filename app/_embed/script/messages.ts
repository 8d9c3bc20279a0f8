import { count, messageParts } from '../../../lib/core';
import type { PageProblem } from '../protocol';

const MAX_SHOWN = 20;
const MARGIN = 8;

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The box that shows problems' messages. It is a popover, so that no ancestor of the block clips it. */
export class Messages {
  readonly element = createElement('div', {
    id: 'messages',
    popover: 'manual',
    role: 'tooltip',
    hidden: true,
  });
  /** What the box points at, while it shows. */
  target: Element | Range | undefined;

  /** The text stays when the box is hidden, since it also describes the badge. */
  write(problems: readonly PageProblem[]): void {
    const more = problems.length - MAX_SHOWN;
    this.element.replaceChildren(
      ...problems.slice(0, MAX_SHOWN).map(writeProblem),
      more > 0 ? createElement('p', {}, `And ${count(more, 'more problem')}.`) : '',
    );
  }

  show(target: Element | Range): void {
    this.element.hidden = false;
    if (!this.target) this.element.showPopover?.();
    this.target = target;
    this.place();
  }

  hide(): void {
    if (this.target && this.element.isConnected) this.element.hidePopover?.();
    this.element.hidden = true;
    this.target = undefined;
  }

  /** Puts the box under its target, or above it if only that has the room. */
  place(): void {
    const at = this.target?.getBoundingClientRect();
    if (!at) return;
    const { style } = this.element;
    const [above, below] = [at.top - MARGIN, innerHeight - at.bottom - MARGIN];
    Object.assign(style, { left: '0', maxHeight: `${Math.max(above, below)}px` });
    const { offsetWidth, offsetHeight } = this.element;
    const start = this.target instanceof Range ? at.left : at.right - offsetWidth;
    style.left = `${Math.max(MARGIN, Math.min(start, document.documentElement.clientWidth - offsetWidth - MARGIN))}px`;
    style.top = `${offsetHeight <= below + 1 ? at.bottom + 3 : at.top - offsetHeight - 3}px`;
  }
}

function writeProblem({ severity, message, code, path, range }: PageProblem): HTMLElement {
  const place = [path, range && `line ${range.line}`].filter(Boolean).join(', ');
  const label =
    severity === 'option' ? 'Wrong option' : severity.replace(/^./, (first) => first.toUpperCase());
  return createElement(
    'p',
    {},
    createElement('b', { className: severity }, place ? `${label}, ${place}: ` : `${label}: `),
    ...messageParts(message).map(({ text, isCode }) => (isCode ? createElement('code', {}, text) : text)),
    code ? createElement('small', {}, ` [${code}]`) : '',
  );
}
