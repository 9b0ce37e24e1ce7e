export type { ArchiveKind, Build } from './archive-kind.ts';
export { BuildStopped, buildingJob } from './build-archive.ts';
export { fillDownloads } from './demo.ts';
export { documentEntries } from './document-entries.ts';
export { distinctPaths, slug } from './file-names.ts';
export { findDocumentIds, gatherDocuments, type Wanted } from './gather-documents.ts';
export { archiveRoutes, requestArchive } from './own-archives.ts';
