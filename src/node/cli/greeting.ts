import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI } from 'uqr';
import { EVERY_ADDRESS } from './flags';

const NEEDS_HTTPS = `A phone can play at this address, but installing and offline play need HTTPS.
For those, publish the app on a static host, such as GitHub Pages.`;

/** What to print once the server listens at `address`, on a computer with these `interfaces`. */
export function greeting(
  { address, port }: AddressInfo,
  interfaces: readonly NetworkInterfaceInfo[],
): string {
  const urlAt = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const isEverywhere = address === EVERY_ADDRESS || address === '::';
  const here = `ASCII Arcade is at ${urlAt(isEverywhere ? '127.0.0.1' : address)}`;
  if (address.startsWith('127.') || address === '::1') return here;

  const outward = interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal);
  const urls = (isEverywhere ? outward.map((one) => one.address) : [address]).map(urlAt);
  if (!urls[0]) return `${here}\nThis computer is on no network that a phone could reach.`;
  // ANSI colours make it black on white in any terminal, which every scanner reads.
  const code = renderANSI(urls[0], { border: 2 });
  return [here, `On your network: ${urls.join(' or ')}`, '', code, '', NEEDS_HTTPS].join('\n');
}
