import { z } from 'zod';

export const exportFormats = ['xlsx', 'pdf', 'csv'] as const;
export type ExportFormat = (typeof exportFormats)[number];
export const exportFormatField = z.enum(exportFormats).default('xlsx');
