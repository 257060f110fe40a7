import { serve } from '../tools/server';
import { expect, test } from './fixtures';

test('the policy refuses an unlisted inline script, and any other origin', async ({
  page,
  site,
}) => {
  const other = await serve();
  await page.goto(site.url);
  await page.evaluate((elsewhere) => {
    const refused: string[] = (window.refused = []);
    addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
    const script = document.createElement('script');
    script.text = 'window.ran = true';
    document.head.append(script);
    return fetch(elsewhere, { mode: 'no-cors' }).catch(() => {});
  }, other.url);
  await expect.poll(() => page.evaluate('refused')).toEqual(['script-src-elem', 'connect-src']);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await other.stop();
});
