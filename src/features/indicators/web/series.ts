/** Lines differ in their dashes too, for whoever cannot tell the colours apart. */
export function strokeOf(at: number): { stroke: string; strokeDasharray: string; strokeWidth: number } {
  return { stroke: `var(--series-${at})`, strokeDasharray: ['none', '7 4', '2 3'][at] ?? 'none', strokeWidth: 2 };
}
