// The font comes with the code, so that the first screen is laid out once, and in its own letters.
import dataUrl from './jetbrains-mono.woff2?inline';

// As bytes, because the Content-Security-Policy allows no `data:` address.
const text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
const bytes = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);

// It has one weight. Claiming them all keeps the browser from smearing it for bold.
document.fonts.add(new FontFace('JetBrains Mono', bytes, { weight: '100 900' }));
