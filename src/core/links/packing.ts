// Lists of small numbers as short texts of letters and digits. This is a format, and must never change.
import { BadInput } from '../bad-input';
import { DAMAGED } from './format';

/** A long list is packed in pieces, since the work on one number grows with the square of its length. */
const PIECE = 200;
const BETWEEN_PIECES = 'Y';

/** Each piece is one number in base 36. Its digits in `base` are a 1, and then the values. */
export function packed(values: readonly number[], base: number): string {
  const pieces: string[] = [];
  for (let start = 0; start < values.length; start += PIECE) {
    const piece = values.slice(start, start + PIECE);
    pieces.push(piece.reduce((sum, value) => sum * BigInt(base) + BigInt(value), 1n).toString(36));
  }
  return pieces.join(BETWEEN_PIECES);
}

export function unpacked(text: string, base: number): number[] {
  return (text ? text.split(BETWEEN_PIECES) : []).flatMap((piece) => {
    if (!/^[0-9a-z]{1,400}$/.test(piece)) throw new BadInput(DAMAGED);
    let number = [...piece].reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
    const values: number[] = [];
    for (; number >= base; number /= BigInt(base)) values.push(Number(number % BigInt(base)));
    if (number !== 1n) throw new BadInput(DAMAGED);
    return values.reverse();
  });
}
