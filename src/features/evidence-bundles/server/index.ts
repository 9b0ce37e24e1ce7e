export {
  type BundleContract,
  type BundleFile,
  type BundleGap,
  type BundleItem,
  type BundleScope,
  type BundleSource,
  type BundleSubject,
  bundleSources,
  covers,
} from './bundle-source.ts';
export { csvOf } from './csv-of.ts';
export { fillBundles } from './demo.ts';
export { nameOf } from './name-of.ts';
export type { Report, ReportBlock } from './report.ts';
