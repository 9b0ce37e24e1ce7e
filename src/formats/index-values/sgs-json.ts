import type { Sheet } from '../table/sheet.ts';

function cellsOf(entry: unknown): string[] | null {
  if (typeof entry !== 'object' || entry === null || !('data' in entry && 'valor' in entry)) return null;
  return [String(entry.data), String(entry.valor ?? '')];
}

/** Banco Central's `[{"data":"01/08/2025","valor":"-0.11"}]` as the table of its CSV. Null for anything else. */
export function sheetOfSgsJson(content: string): Sheet | null {
  let entries: unknown;
  try {
    entries = JSON.parse(content);
  } catch {
    return null;
  }
  if (!Array.isArray(entries)) return null;
  const rows = entries.map(cellsOf).filter((cells) => cells !== null);
  if (rows.length < entries.length) return null;
  return { name: null, rows: [['data', 'valor'], ...rows], spans: [], hidden: false, endsAbruptly: false };
}
