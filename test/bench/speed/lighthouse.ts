import { setTimeout as pause } from 'node:timers/promises';
import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { findChromium } from '../../tools/chromium';
import { site } from '../rig';
import { median } from '../stats';
import { printStarts, STARTS } from './cold-start';

const PAGES = { ...STARTS, Snake: `${site.url}#/snake` };
const CATEGORIES = ['performance', 'accessibility', 'best-practices'];
const screenEmulation = { mobile: true, width: 390, height: 844, deviceScaleFactor: 2 };

async function audit(url: string) {
  const browser = await puppeteer.launch({
    executablePath: findChromium(),
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  });
  const flags = { onlyCategories: CATEGORIES, screenEmulation };
  const page = await browser.newPage();
  // A new browser keeps the machine busy for a moment.
  await pause(2500);
  const { lhr } = (await lighthouse(url, flags, undefined, page))!;
  await browser.close();
  return lhr;
}

export async function audits() {
  const paints = [];
  for (const [name, url] of Object.entries(PAGES)) {
    const reports = [];
    while (reports.length < 5) reports.push(await audit(url));
    paints.push(
      median(reports.map(({ audits }) => audits['largest-contentful-paint']!.numericValue!)),
    );
    if (url.endsWith('.html')) continue;
    const scores = CATEGORIES.map(
      (id) =>
        `${id} ${Math.round(100 * median(reports.map(({ categories }) => categories[id]!.score!)))}`,
    );
    console.log(`Lighthouse, ${name}: ${scores.join(', ')} (at least 95)`);
  }
  printStarts("Cold start, in Lighthouse's model of the same phone", paints, Object.keys(PAGES));
}
