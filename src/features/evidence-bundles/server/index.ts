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
export { nameOf } from './name-of.ts';
export type { Report, ReportBlock } from './report.ts';
