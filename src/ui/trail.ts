// The app's entries in the browser's history. The menu is their root, so Back from it leaves the app.
import { readAddress } from '../play/address';
import { type Destination, MENU, type Route } from './navigation';

/** Browsers keep about 50 entries, and could not go back past them. */
const MAX_DEPTH = 30;

/** An entry that the app did not make has no state, and is a root. */
interface Entry {
  readonly depth?: number;
  readonly snapshot?: unknown;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};
const depth = (): number => entry().depth ?? 0;
const isMenu = (address: string): boolean => readAddress(address).page === '';

export class Trail {
  /** Going back takes a moment, and going back twice would leave the app. */
  private isUnwinding = false;

  constructor(private readonly arrive: (route: Route) => void) {
    addEventListener('popstate', () => {
      if (this.isUnwinding) history.replaceState(null, '', isMenu(location.hash) ? null : MENU);
      this.isUnwinding = false;
      arrive({ ...this.here, isReturn: true });
    });
  }

  get here(): Route {
    return { address: location.hash, snapshot: entry().snapshot, hasWayBack: depth() > 0 };
  }

  go({ address, afresh, snapshot }: Destination): void {
    if (this.isUnwinding) return;
    if (isMenu(address)) return this.unwind();
    const staysLevel = address === location.hash || depth() === MAX_DEPTH;
    if (staysLevel) history.replaceState({ depth: depth(), snapshot }, '', address);
    else history.pushState({ depth: depth() + 1, snapshot }, '', address);
    this.arrive({ ...this.here, afresh, isReturn: false });
  }

  remember({ address, snapshot }: Destination): void {
    if (!this.isUnwinding) history.replaceState({ depth: depth(), snapshot }, '', address);
  }

  private unwind(): void {
    if (isMenu(location.hash)) return;
    if (depth() > 0) {
      this.isUnwinding = true;
      return history.go(-depth());
    }
    history.replaceState(null, '', MENU);
    this.arrive({ ...this.here, isReturn: true });
  }
}
