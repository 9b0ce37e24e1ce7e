export interface ReportTable {
  /** Widths are shares of the page's. */
  columns: { header: string; width: number }[];
  rows: string[][];
}

export type ReportBlock =
  { heading: string } | { paragraph: string } | { facts: [label: string, value: string][] } | ReportTable;

/** A plain document, as data: a thread draws it. */
export interface Report {
  title: string;
  subtitle: string;
  blocks: ReportBlock[];
}
