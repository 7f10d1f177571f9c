// Lists that page back for ever.

import { get } from "../shared/api.js";
import { t } from "../shared/text.js";
import { button } from "../shared/ui.js";

const pageRows = 20;

/**
 * The pages of a list that the seller has asked for. All of them are read again after a change, so that no old row goes stale.
 * @template T
 */
export class Pages {
  /** @type {T[]} */
  items = [];
  ended = false;
  /** Until a read has come back, also after one that failed. */
  stale = true;
  #reads = 0;

  /** @param {string} path @param {number} depth how many pages to read, until more are asked for @param {() => void} redraw */
  constructor(path, depth, redraw) {
    this.path = path;
    this.depth = depth;
    this.redraw = redraw;
  }

  async read() {
    this.stale = true;
    const [mine, items] = [++this.#reads, /** @type {T[]} */ ([])];
    /** @type {string | null} */
    let cursor = "";
    for (let page = 0; page < this.depth && cursor !== null; page++) {
      /** @type {{items: T[], nextCursor: string | null}} */
      const list = await get(`${this.path}?limit=${pageRows}${cursor && `&cursor=${cursor}`}`);
      items.push(...list.items);
      cursor = list.nextCursor;
    }
    if (mine !== this.#reads) return;
    [this.items, this.ended, this.stale] = [items, cursor === null, false];
    this.redraw();
  }

  /** @param {number} shown how many rows are on the screen */
  moreButton(shown) {
    return !this.ended && shown >= pageRows && button("plain small", t("seller.more"), () => {
      this.depth = Math.max(this.depth, 1) + 1;
      return this.read();
    }, this.path);
  }
}

/** The overview's rows, which are the fresher, and then those of the pages. @template {{code: string}} T @param {T[]} fresh @param {Pages<T>} pages */
export const withOlder = (fresh, pages) => [...fresh, ...pages.items.filter((old) => !fresh.some((each) => each.code === old.code))];
