/** `10` for the `10.0` or `10,00` of a number's format. Three zeros could be thousands, and are left. */
export function withoutDecimals(text: string): string {
  return text.replace(/^(\d+)[.,]00?$/, "$1");
}
