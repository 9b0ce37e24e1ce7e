import { Stack, Text, ThemeIcon } from '@mantine/core';
import { IconChevronRight, IconFiles, IconFileText } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { EmptyStateProps } from '../../../platform/web/feedback/empty-state.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { ownDocumentPath } from '../paths.ts';
import type { DocumentFilters } from './document.ts';
import { DocumentBadges } from './document-badges.tsx';
import classes from './documents.module.css';

interface OwnDocumentListProps {
  filters?: DocumentFilters;
  empty?: EmptyStateProps;
  /** Adds a search box and a filter above the list. */
  searchable?: boolean;
  /** Sets its names in the URL apart, where a screen has another list. */
  prefix?: string;
}

/** The worker's own documents, each a link to its screen. */
export function OwnDocumentList({ filters = {}, empty, searchable, prefix }: OwnDocumentListProps): ReactElement {
  const { t } = useTranslation('documents');
  const list = useList('/api/v1/me/worker-documents', { query: filters, filters: ['waiting'], prefix });
  const waiting = [{ value: 'true', label: t('own.waiting') }];
  return (
    <Stack gap="md">
      {searchable && (
        <ListToolbar list={list} search={t('own.searchHint')}>
          <SelectFilter list={list} name="waiting" label={t('field.state')} options={waiting} width={220} />
        </ListToolbar>
      )}
      <ListFrame list={list} empty={empty ?? { icon: IconFiles, title: t('empty.title'), description: t('own.empty') }}>
        <ul className={classes.list} aria-label={t('title')}>
          {list.items.map((document) => (
            <li key={document.id}>
              <Link to={ownDocumentPath(document.id)} className={classes.row}>
                <ThemeIcon variant="light" size={38} radius={10}>
                  <IconFileText size={20} aria-hidden />
                </ThemeIcon>
                <div className={classes.words}>
                  <Text fw={560}>{document.title}</Text>
                  <Text size="sm" c="dimmed" mb={6}>
                    {document.type.name} · {formatDay(dayOf(new Date(document.issuedAt)))}
                  </Text>
                  <DocumentBadges document={document} />
                </div>
                <IconChevronRight size={18} aria-hidden />
              </Link>
            </li>
          ))}
        </ul>
      </ListFrame>
    </Stack>
  );
}
