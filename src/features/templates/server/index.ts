export { addStarter } from './add-starter.ts';
export { loadTemplates, loadVersions, type Template } from './find-templates.ts';
export { mergeValuesOf } from './merge-values.ts';
export { renderTemplate } from './render-template.ts';
export { type MergeValues, missingValues, requireAskedValues, withAskedValues } from './values.ts';
export { lackedPermissions, requireFieldAccess, type TemplateVersion } from './version.ts';
