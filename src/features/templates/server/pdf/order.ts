import type { Content } from '../../schemas.ts';

/** All that the thread needs to draw one document. */
export interface Order {
  title: string;
  content: Content;
  original: Uint8Array | null;
  company: { name: string; taxId: string; logo: string | null };
  values: Record<string, string>;
  /** Fields whose values only stand in for them, and are highlighted. */
  missing: string[];
  preview: boolean;
}

export interface Drawn {
  bytes: Uint8Array;
  pages: number;
  /** Fields that did not fit their boxes. */
  tooLong: string[];
}
