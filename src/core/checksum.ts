export const CHECKSUM_LENGTH = 7;

/** CRC-32, as in zip and PNG: it notices any one changed character. */
export function checksum(text: string): string {
  let crc = -1;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}
