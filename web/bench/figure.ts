import { expect } from "@playwright/test";

/** Prints one row of the bench, and fails the run if it is over its target. */
export function figure(label: string, target: number, measured: number): void {
  const numbers = [target, measured].map((it) => String(Number(it.toFixed(2))).padStart(10));
  console.log(label.padEnd(64) + numbers.join(""));
  expect.soft(measured, label).toBeLessThanOrEqual(target);
}

/** `share` is 0.5 for the median, and 1 for the worst. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? NaN;
}
