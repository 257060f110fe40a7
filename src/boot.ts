// Stands in the page, and runs before its first paint: it fits the page's copy of the menu to this
// player, so that nothing flashes or jumps when the app arrives.
import { destinationOf } from './ui/navigation';
import { applyTheme } from './ui/theme';

const root = document.documentElement;

const hideMenuElsewhere = (): boolean =>
  root.toggleAttribute('data-away', location.hash.length > 2);
hideMenuElsewhere();

// Links work by themselves, and buttons need this until the app is there.
addEventListener('click', (event) => {
  const address = destinationOf(event)?.address;
  if (address && !event.defaultPrevented) location.hash = address;
});

try {
  const roomForRuns = new CSSStyleSheet();
  for (const key of Object.keys(localStorage)) {
    const game = /^ascii-arcade\/run\/(\w+)/.exec(key)?.[1];
    if (game) roomForRuns.insertRule(`#first-screen [aria-labelledby="${game}"] { display: flex }`);
  }
  document.adoptedStyleSheets = [roomForRuns];

  const stored = localStorage.getItem('ascii-arcade/settings');
  if (stored) applyTheme((JSON.parse(stored) as { data: { theme: string } }).data.theme);
} catch {
  // Storage is blocked or damaged, which the app will report.
}
