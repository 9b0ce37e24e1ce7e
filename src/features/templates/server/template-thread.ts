import { serve } from '../../../platform/server/threads/serve.ts';
import type { Drawn, Order } from './pdf/order.ts';
import { drawWritten } from './pdf/written.ts';

// Most templates are written, and those need no library that edits PDFs.
const placed = () => import('./pdf/placed.ts');

const tasks = {
  async draw(order: Order): Promise<Drawn> {
    const { content, original } = order;
    if (content.kind === 'written') return drawWritten(content.body, order);
    if (!original) throw new Error('The template has no file');
    return (await placed()).drawPlaced(original, content.placements, order);
  },
  tryFilling: async (original: Uint8Array) => (await placed()).tryFilling(original),
};

export type TemplateTasks = typeof tasks;
serve(tasks);
