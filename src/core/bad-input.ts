/** An address, link or file that cannot be used. Its message names the cause, for the player. */
export class BadInput extends Error {}

/** An address or a link that is refused only because this release is too old for it. */
export class NeedsUpdate extends BadInput {
  constructor() {
    super('This link is from a newer release. Update the app, then open it again.');
  }
}

/** A piece of such input, in quotes, cut short enough to be shown. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

/** What `read` gives, or its refusal. Any other error is thrown on. */
export function orRefusal<Value>(read: () => Value): Value | BadInput {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}
