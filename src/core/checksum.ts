export const CHECKSUM_LENGTH = 7;

/** CRC-32, as in zip and PNG: it notices any one changed character. This is its state before any. */
export const CRC_START = -1;

export function crcWith(before: number, character: number): number {
  let crc = before ^ character;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
}

export const crcDigits = (crc: number): string =>
  (~crc >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');

export function checksum(text: string): string {
  let crc = CRC_START;
  for (let index = 0; index < text.length; index++) crc = crcWith(crc, text.charCodeAt(index));
  return crcDigits(crc);
}
