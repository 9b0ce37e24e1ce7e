import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { ListedTemplate } from './template.ts';

export function TemplateBadge({ template }: { template: ListedTemplate }): ReactElement {
  const { t } = useTranslation('templates');
  if (template.archived) return <StatusBadge>{t('state.archived')}</StatusBadge>;
  if (template.needsLegalReview) return <StatusBadge tone="warning">{t('review.badge')}</StatusBadge>;
  return <StatusBadge tone="success">{t('state.active')}</StatusBadge>;
}
