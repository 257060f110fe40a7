/** An address, link or file that cannot be used. Its message names the cause, for the player. */
export class BadInput extends Error {}

/** A piece of such input, in quotes, cut short enough to be shown. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}
