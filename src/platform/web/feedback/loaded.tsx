import { Skeleton, Stack, VisuallyHidden } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorState } from './error-state.tsx';

export function Loading({ rows = 3, height = 56 }: { rows?: number; height?: number }): ReactElement {
  const { t } = useTranslation();
  return (
    <Stack gap="xs" role="status">
      <VisuallyHidden>{t('loading')}</VisuallyHidden>
      {Array.from({ length: rows }, (_, row) => 0.7 * (1 - row / rows)).map((opacity) => (
        <Skeleton key={opacity} height={height} radius="md" opacity={opacity} />
      ))}
    </Stack>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once it has come, and its loading or error state until then. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={() => query.refetch()} /> : <Loading />;
}
