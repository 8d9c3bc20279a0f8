import { count, SEVERITIES } from '../../../lib/core';
import type { PageProblem } from '../protocol';
import type { Code } from './code-text';
import { Marks } from './marks';
import { createElement, Messages } from './messages';
import { detectTheme } from './page-theme';
import { findFreePlace } from './placement';

/** The messages outlast the pointer by this long, so that it can cross over to them. */
const HIDE_DELAY_MS = 200;
const REACH_PX = { mouse: 1, touch: 8 };

/** What a code block gains: marks on its problems, their messages, a badge that counts them, and the Edit button. */
export class Controls {
  readonly button = createElement('button', { type: 'button' });
  readonly #badge = createElement('button', { type: 'button', ariaExpanded: 'false' });
  readonly #messages = new Messages();
  readonly #bar = createElement('div', { id: 'controls', role: 'group', ariaLabel: 'ALP example' });
  readonly #element: HTMLElement;
  readonly #stop = new AbortController();
  #problems: readonly PageProblem[] = [];
  #codes: readonly Code[] = [];
  #marks: Marks | undefined;
  /** Set when a click or a tap opened the messages, which then stay until the next. */
  #isPinned = false;
  #hideTimer: number | undefined;
  #offset = { x: 0, y: 0 };
  /** The sizes and distances for which the controls were last placed. */
  #layout = '';

  constructor(element: HTMLElement, anchor: HTMLElement) {
    this.#element = element;
    const [badge, box] = [this.#badge, this.#messages.element];
    badge.setAttribute('aria-describedby', box.id);
    this.#bar.append(badge, box, this.button);
    anchor.prepend(this.#bar);

    const listen = <Type extends keyof HTMLElementEventMap>(
      target: EventTarget,
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
    ): void =>
      target.addEventListener(type, listener as EventListener, {
        capture: true,
        passive: true,
        signal: this.#stop.signal,
      });
    const isOurs = (event: Event): boolean => event.composedPath().some((at) => at === badge || at === box);
    const onPointerMove = (event: PointerEvent): void => {
      if (this.#isPinned || event.pointerType === 'touch') return;
      const path = event.composedPath();
      if (path.includes(box)) clearTimeout(this.#hideTimer);
      else if (path.includes(badge)) this.#show(this.#problems, badge);
      else if (event.buttons !== 0 || !this.#showAt(event, REACH_PX.mouse)) this.#hideSoon();
    };
    for (const target of [element, this.#bar]) {
      listen(target, 'pointermove', onPointerMove);
      listen(target, 'pointerleave', () => this.#isPinned || this.#hideSoon());
    }
    listen(element, 'pointerup', (event) => {
      if (event.pointerType !== 'mouse' && !event.composedPath().includes(this.#bar))
        this.#isPinned = this.#showAt(event, REACH_PX.touch);
    });
    listen(badge, 'focus', () => badge.matches(':focus-visible') && this.#pin());
    listen(badge, 'blur', () => box.matches(':hover') || this.hideMessages());
    listen(badge, 'click', () =>
      this.#isPinned && this.#messages.target === badge ? this.hideMessages() : this.#pin(),
    );
    listen(document, 'pointerdown', (event) => isOurs(event) || this.hideMessages());
    listen(document, 'keydown', ({ key }) => key === 'Escape' && this.hideMessages());
    listen(document, 'scroll', ({ target }) => (target === element ? this.update() : this.#messages.place()));
  }

  setProblems(problems: readonly PageProblem[], codes: readonly Code[]): void {
    this.hideMessages();
    this.#problems = problems;
    this.#codes = codes;
    this.#layout = '';
    this.#marks?.remove();
    this.#marks = new Marks(problems, codes);
    this.#messages.write(problems);
    const present = [...SEVERITIES, 'option'].flatMap((name) => {
      const amount = problems.filter(({ severity }) => severity === name).length;
      return amount > 0 ? { name, text: count(amount, name === 'option' ? 'wrong option' : name) } : [];
    });
    Object.assign(this.#badge, {
      hidden: present.length === 0,
      className: present[0]?.name ?? '',
      textContent: present.map(({ text }) => text).join(', '),
    });
  }

  /** Without a label there is no button. */
  setButton(label: string | undefined): void {
    Object.assign(this.button, { hidden: !label, textContent: label });
    this.update();
  }

  /** Shows a message about the button, such as why it did nothing. */
  showFailure(message: string): void {
    this.#show([{ severity: 'error', message }], this.button);
    this.#isPinned = true;
  }

  /** Follows the block's colours, size and place. */
  update(): void {
    const pre = this.#codes.findLast(({ pre }) => pre.checkVisibility?.() ?? pre.offsetHeight > 0)?.pre;
    this.#bar.hidden = !pre;
    if (!pre) {
      this.hideMessages();
      return;
    }
    this.#bar.className = detectTheme(pre.querySelector('code') ?? pre);
    this.#place(pre);
    this.#messages.place();
  }

  hideMessages(): void {
    this.#isPinned = false;
    if (!this.#messages.target) return;
    this.#messages.hide();
    this.#messages.write(this.#problems);
    this.#badge.ariaExpanded = 'false';
  }

  remove(): void {
    this.#stop.abort();
    this.#marks?.remove();
    this.#bar.remove();
  }

  #place(pre: HTMLElement): void {
    const [box, block] = [this.#bar.getBoundingClientRect(), pre.getBoundingClientRect()];
    const origin = { x: box.left - this.#offset.x, y: box.top - this.#offset.y };
    // The search measures each piece of text, which is too slow for a page that changes in every frame.
    const layout = [
      box.width,
      block.width,
      block.height,
      pre.scrollWidth,
      origin.x - block.left,
      origin.y - block.top,
      this.#element.scrollLeft,
    ]
      .map(Math.round)
      .join();
    if (layout === this.#layout) return;
    this.#layout = layout;
    const [left, top] = findFreePlace(this.#element, pre, box);
    this.#offset = { x: left - origin.x, y: top - origin.y };
    // A move by `translate` is no layout shift.
    this.#bar.style.translate = `${this.#offset.x}px ${this.#offset.y}px`;
  }

  #pin(): void {
    this.#show(this.#problems, this.#badge);
    this.#isPinned = true;
  }

  #showAt({ clientX, clientY }: PointerEvent, reach: number): boolean {
    const found = this.#marks?.findAt(clientX, clientY, reach);
    if (found) this.#show(found.problems, found.range);
    return found !== undefined;
  }

  #show(problems: readonly PageProblem[], target: Element | Range): void {
    clearTimeout(this.#hideTimer);
    if (this.#messages.target === target) return;
    this.#messages.write(problems);
    this.#messages.show(target);
    this.#badge.ariaExpanded = String(target === this.#badge);
  }

  #hideSoon(): void {
    if (!this.#messages.target) return;
    clearTimeout(this.#hideTimer);
    this.#hideTimer = window.setTimeout(() => this.hideMessages(), HIDE_DELAY_MS);
  }
}
