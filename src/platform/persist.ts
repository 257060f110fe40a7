let asked = false;

/** Asks the browser not to evict our data, unless asking would show a prompt, as in Firefox. */
export function askToPersist(): void {
  if (asked || navigator.userAgent.includes('Firefox')) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
