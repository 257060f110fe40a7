import { expect, test } from 'vitest';
import { addressIn } from '../../src/play/pasted';

const CODE = '1-snake-1-01-7-0-A3D2-1mcc8qn';
const SITE = 'https://example.org/arcade/';

test.each([
  [`no replay sorry, try ${SITE}#/snake?seed=7&beat=20`, '#/snake?seed=7&beat=20'],
  [`(${SITE}#/feast?seed=1).`, '#/feast?seed=1'],
  [`#1 again! ${SITE}#/replay/${CODE} beat that`, `#/replay/${CODE}`],
  [`${SITE}#/replay/1-snake-1-01 oops: ${SITE}#/replay/${CODE}`, `#/replay/${CODE}`],
  [`${SITE}#/snake?seed=x, I mean ${SITE}#/snake?seed=3`, '#/snake?seed=3'],
  [encodeURIComponent(`${SITE}#/replay/${CODE}`), `#/replay/${CODE}`],
  [`try ${SITE}#/practice/${CODE}!`, `#/practice/${CODE}`],
  [` ${CODE}\n`, `#/replay/${CODE}`],
])('a sound link is found in "%s"', (message, address) => {
  expect(addressIn(message)).toBe(address);
});

test.each([
  ['hello', 'not a replay link'],
  [`${SITE}#/replay/${CODE.slice(0, -3)}`, 'cut short'],
  [`${SITE}#/snake?size=huge`, 'There is no size "huge"'],
  ['#'.repeat(300_000), 'the limit is 64 kB'],
])('text without one is refused with its cause (%#)', (message, cause) => {
  expect(() => addressIn(message)).toThrow(cause);
});
