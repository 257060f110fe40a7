// The name of whoever sent a link. It follows the code, where a release that knows no names ignores it.
import { BadInput } from '../core/bad-input';
import { packed, unpacked } from '../core/links/packing';
import { cleanName } from '../data/friends/names';

const BYTE = 256;

/** A name in letters and digits alone, which no chat app changes or takes for the link's end. */
export const packedName = (name: string): string =>
  packed([...new TextEncoder().encode(name)], BYTE);

export const unpackedName = (text: string): string =>
  cleanName(new TextDecoder().decode(Uint8Array.from(unpacked(text, BYTE))));

export const bySuffix = (name: string): string => (name ? `?by=${packedName(name)}` : '');

/** The checksum does not cover this name, so one that is damaged is left out and the run still opens. */
export function senderIn(address: string): string {
  try {
    const name = unpackedName(/\?by=([0-9a-z]{1,250})/.exec(address)?.[1] ?? '');
    return name.includes('\ufffd') ? '' : name;
  } catch (error) {
    if (error instanceof BadInput) return '';
    throw error;
  }
}
