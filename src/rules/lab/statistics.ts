/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959963984540054;

/** A rate with Wilson's interval, which unlike the normal one stays accurate near 0 and 1. */
export function rate(count: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = count / trials;
  const centre = (count + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z * Math.sqrt(count * (1 - value) + Z ** 2 / 4)) / (trials + Z ** 2);
  return { value, low: count === 0 ? 0 : centre - margin, high: count === trials ? 1 : centre + margin };
}

/** The mean of a stream of counts, in constant memory (Welford's method). */
export class RunningMean {
  #count = 0;
  #mean = 0;
  #squares = 0;

  add(value: number): void {
    const step = value - this.#mean;
    this.#mean += step / ++this.#count;
    this.#squares += step * (value - this.#mean);
  }

  estimate(): Estimate {
    const margin = this.#count > 1 ? Z * Math.sqrt(this.#squares / (this.#count - 1) / this.#count) : 0;
    return { value: this.#mean, low: Math.max(0, this.#mean - margin), high: this.#mean + margin };
  }
}
