import { Anchor, Breadcrumbs, SimpleGrid, Text } from '@mantine/core';
import { IconBuilding, IconChevronRight, IconFolder } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../../platform/web/display/choice.tsx';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { monthTitle } from '../../deliveries/web/month-title.ts';
import { type Folders, totalOf, useOpenFolder, yearOf, yearsOf } from './folders.ts';

interface FolderViewProps {
  title: string;
  description: string;
  /** The screen's own address. */
  home: string;
  back?: { to: string; label: string };
  /** The folders of the company that `useOpenFolder` names. */
  query: { data: Folders | undefined; error: unknown; refetch: () => unknown };
  /** Shown while the folder has documents at any depth. `listed` says that they are on screen. */
  download: (listed: boolean) => ReactNode;
  /** Above the companies, while none is open. */
  lead?: ReactNode;
  /** The list of the open folder, where it holds documents and not folders. */
  children: ReactNode;
}

interface Place {
  name: string;
  to: string;
}

/** Documents by company, year and month. */
export function FolderView(props: FolderViewProps): ReactElement {
  const { title, description, home, back, query, download, lead, children } = props;
  const { t } = useTranslation('downloads');
  const language = useLanguage();
  const { companyId, period } = useOpenFolder();
  const { companies = [], periods = [] } = query.data ?? {};
  const placeOf = (within: string): Place => ({
    name: monthTitle(within, language),
    to: withSearch(home, { companyId, period: within }),
  });

  const trail: Place[] = [{ name: t('folders.root'), to: home }];
  if (companyId) {
    const name = companies.find(({ id }) => id === companyId)?.name ?? t('folders.company');
    trail.push({ name, to: withSearch(home, { companyId }) });
  }
  if (period) trail.push(...[...new Set([yearOf(period), period])].map(placeOf));

  const inner = period ? periods.filter((folder) => yearOf(folder.period) === period) : yearsOf(periods);
  const folders = companyId
    ? inner.map((folder) => ({ ...placeOf(folder.period), total: folder.total }))
    : companies.map(({ id, name, total }) => ({ name, total, to: withSearch(home, { companyId: id }) }));
  // A yearly document lies in its year's own folder.
  const holdsDocuments = periods.some((folder) => folder.period === period);

  return (
    <Page
      title={title}
      description={description}
      back={back}
      actions={totalOf(periods, period) > 0 && download(holdsDocuments)}
    >
      {!companyId && lead ? lead : <Trail places={trail} />}
      <Loaded query={query}>
        {() => {
          if (holdsDocuments) return children;
          if (folders.length === 0)
            return <EmptyState icon={IconFolder} title={t('folders.empty')} description={t('folders.emptyNext')} />;
          return (
            <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
              {folders.map(({ name, to, total }) => (
                <Choice
                  key={to}
                  to={to}
                  icon={companyId ? IconFolder : IconBuilding}
                  title={name}
                  detail={t('documents', { count: total })}
                />
              ))}
            </SimpleGrid>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Trail({ places }: { places: Place[] }): ReactElement {
  const { t } = useTranslation('downloads');
  return (
    <nav aria-label={t('folders.trail')}>
      <Breadcrumbs
        separator={<IconChevronRight size={14} aria-hidden />}
        separatorMargin={6}
        styles={{ breadcrumb: { whiteSpace: 'normal', lineHeight: 1.8 } }}
      >
        {places.map(({ name, to }, at) =>
          at === places.length - 1 ? (
            <Text key={to} size="sm" fw={600} aria-current="page">
              {name}
            </Text>
          ) : (
            <Anchor key={to} component={Link} to={to} size="sm">
              {name}
            </Anchor>
          ),
        )}
      </Breadcrumbs>
    </nav>
  );
}
