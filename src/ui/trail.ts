// The app's entries in the browser's history. The menu is their root, so Back from it leaves the app.
import { checksum } from '../core/checksum';
import { readAddress } from '../play/address';
import { readSnapshot } from '../play/snapshot';
import { BACK, type Destination, MENU, type Route } from './navigation';

/** Browsers keep about 50 entries, and could not go back past them. */
const MAX_DEPTH = 30;
/** A step back that has not happened after so long has no entry to go to. */
const BACK_WAIT_MS = 500;

/** An entry that the app did not make has no state, and is a root. */
interface Entry {
  /** How many of the app's entries lie before this one. */
  readonly depth?: number;
  /** The checksums of their addresses, the nearest last. An address itself may be very long. */
  readonly earlier?: readonly string[];
  /** The page of the entry just before. */
  readonly from?: string;
  readonly snapshot?: unknown;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};
const depth = (): number => entry().depth ?? 0;
const pageOf = (address: string): string => readAddress(address).page;

/** The page that the player came from. It is empty for the menu, and where they came from outside. */
export const pageBefore = (): string => entry().from ?? '';

/** Whether the present screen is the one at which the app was opened. */
export const isWhereOpened = (): boolean => depth() === 0;

export class Trail {
  /** Where the player is going while the browser goes back, which takes a moment. */
  private unwinding?: { readonly to: Destination | undefined; readonly timer: number };

  constructor(private readonly arrive: (route: Route) => void) {
    addEventListener('popstate', () => this.land());
  }

  get here(): Route {
    return {
      address: location.hash,
      snapshot: readSnapshot(entry().snapshot),
      hasWayBack: depth() > 0,
    };
  }

  get isUnwinding(): boolean {
    return this.unwinding !== undefined;
  }

  /** A screen that is on the way back already is returned to, so that going to and fro adds nothing. */
  go(to: Destination): void {
    if (this.isUnwinding) return;
    const { address, afresh, replaces, snapshot } = to;
    // Where the app was opened there is no screen to go back to, and the menu stands in for one.
    if (address === BACK) return this.goBack(Math.min(1, depth()), undefined);
    if (pageOf(address) === '') return this.toMenu();

    const { earlier = [] } = entry();
    const known = earlier.lastIndexOf(checksum(address));
    if (known >= 0 && address !== location.hash) return this.goBack(earlier.length - known, to);

    if (replaces || address === location.hash || depth() === MAX_DEPTH) this.remember(to);
    else {
      const next: Entry = {
        depth: depth() + 1,
        earlier: [...earlier, checksum(location.hash)],
        from: pageOf(location.hash),
        snapshot,
      };
      history.pushState(next, '', address);
    }
    this.arrive({ ...this.here, afresh, isReturn: false });
  }

  remember({ address, snapshot }: Destination): void {
    if (!this.isUnwinding) history.replaceState({ ...entry(), snapshot }, '', address);
  }

  private toMenu(): void {
    if (pageOf(location.hash) !== '') this.goBack(depth(), { address: MENU });
  }

  /** Goes back so many entries, to open `to` there, or else whatever that entry holds. */
  private goBack(steps: number, to: Destination | undefined): void {
    // A restored session has only its last few entries, and going beyond them does nothing at all.
    const giveUp = (): void => {
      history.replaceState(null, '', to?.address ?? MENU);
      this.land();
    };
    this.unwinding = { to, timer: window.setTimeout(giveUp, BACK_WAIT_MS) };
    if (steps > 0 && steps < history.length) history.go(-steps);
    else giveUp();
  }

  private land(): void {
    const { to, timer } = this.unwinding ?? {};
    clearTimeout(timer);
    this.unwinding = undefined;
    // The menu keeps its address as it was, which may be an empty one.
    const isThere = to?.address === MENU && pageOf(location.hash) === '';
    if (to && !isThere) this.remember(to);
    this.arrive({ ...this.here, afresh: to?.afresh, isReturn: true });
  }
}
