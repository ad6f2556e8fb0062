/** Seeded choices. The same numbers always give the same ones. */
export class Random {
  #state = 0;

  constructor(...seeds) {
    for (const seed of seeds) this.#state = this.#next() ^ seed;
  }

  /** Mulberry32. */
  #next() {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 0;
  }

  seed = () => this.#next();
  fraction = () => this.#next() / 2 ** 32;
  chance = (share) => this.fraction() < share;
  between = (least, most) => least + Math.floor(this.fraction() * (most - least + 1));
  pick = (items) => items[this.between(0, items.length - 1)];

  weighted(items, weightOf) {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, i) => (left -= weights[i]) < 0);
  }

  shuffled(items) {
    const ranked = items.map((item) => ({ item, rank: this.#next() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
