/** `Number.toString(radix)`, which drops the fraction in any radix but 10. */
export function toRadix(value: number, radix: number = 10): string {
  return ((radix | 0) === 10 ? value : Math.trunc(value)).toString(radix);
}

/** `Number.toPrecision`, which gives a small number no exponent. */
export function toPrecision(value: number, digits?: number): string {
  return value
    .toPrecision(digits)
    .replace(/(\d)\.?(\d*)e-(\d+)/, (_, first, rest, exponent) => `0.${"0".repeat(exponent - 1)}${first}${rest}`);
}

/** `Number.toExponential`, which cuts digits off where JavaScript rounds, and writes no exponent of 0. */
export function toExponential(value: number, digits: number = 0): string {
  if (!Number.isFinite(value)) return String(value);
  const [whole, fraction, exponent] = value.toExponential(100).split(/[.e]/);
  return whole + (digits >= 1 ? `.${fraction.slice(0, digits)}` : "") + (exponent === "+0" ? "" : `e${exponent}`);
}
