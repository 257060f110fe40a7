// Stands in the page, and runs before its first paint: it fits the page's copy of the menu to this
// player, so that nothing flashes or jumps when the app arrives.
import { destinationOf } from './ui/navigation';
import { applyTheme } from './ui/theme';

/** The build fills this in: the files that are needed where an address begins with a pattern. */
declare const FILES_BY_ADDRESS: Record<string, string[]>;

function preload(href: string): void {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(
    Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }),
  );
}

const isMenu = location.hash.length <= 2;

// A game's files are asked for now, and not a round trip later when the app has read the address.
for (const [pattern, files] of isMenu ? [] : Object.entries(FILES_BY_ADDRESS))
  if (new RegExp(`^#/(${pattern})`).test(location.hash)) files.forEach(preload);

const root = document.documentElement;

// Chrome 111, Firefox 125 and Safari 16.4 were each the first to have all of these.
const isRecent =
  'adoptedStyleSheets' in document &&
  'Segmenter' in Intl &&
  CSS.supports('color', 'color-mix(in srgb, red, red)') &&
  CSS.supports('selector(:has(a))');
if (!isRecent) root.setAttribute('data-too-old', '');
if (!isRecent || !isMenu) root.setAttribute('data-away', '');

// Text waits for its font. Left until the first layout, that would arrive only after the app's script.
void document.fonts.load('bold 1em "JetBrains Mono"');

// Links work by themselves, and buttons need this until the app is there.
addEventListener('click', (event) => {
  const address = destinationOf(event)?.address;
  if (address && !event.defaultPrevented) location.hash = address;
});

try {
  const stored = localStorage.getItem('ascii-arcade/settings');
  if (stored) applyTheme((JSON.parse(stored) as { data: { theme: string } }).data.theme);
} catch {
  // Storage is blocked or damaged, which the app will report.
}

// The first use of `Intl` is slow. A first visit to a game has time for it, while its files are on their way.
if (isRecent && !isMenu && !navigator.serviceWorker?.controller) {
  new Intl.PluralRules();
  new Intl.NumberFormat();
  new Intl.DateTimeFormat();
}
