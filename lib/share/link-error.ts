export type LinkFault = 'not-a-link' | 'cut' | 'altered' | 'too-large' | 'newer-format' | 'malformed';

/** The message is written for the person who has the link; `reason` is for programs. */
export class LinkError extends Error {
  override readonly name = 'LinkError';
  readonly reason: LinkFault;

  constructor(reason: LinkFault, message: string) {
    super(message);
    this.reason = reason;
  }
}
