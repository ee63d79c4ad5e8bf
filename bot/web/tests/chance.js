/** Seeded chance, so that a test is the same each time. */
export class Chance {
  constructor(seed) {
    this.state = seed;
    for (let round = 0; round < 5; round++) this.fraction();
  }

  /** Between 0 and 1, and never either. */
  fraction() {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  pick(items) {
    return items[Math.floor(this.fraction() * items.length)];
  }

  /** Spread normally, with a deviation of 1. */
  normal() {
    return Math.sqrt(-2 * Math.log(this.fraction())) * Math.cos(2 * Math.PI * this.fraction());
  }
}
