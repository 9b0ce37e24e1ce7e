import {
  type AnyRoute,
  type AnyRouter,
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  Outlet,
  redirect,
  useRouteContext,
} from '@tanstack/react-router';
import { lazy } from 'react';
import { linkKept } from '../../features/guests/web/guest-session.ts';
import { currentStanding, wayIn } from '../../features/identity/web/way-in.ts';
import type { Area } from '../../platform/shared/roles.ts';
import { queryClient } from '../../platform/web/api/query-client.ts';
import { closeDialogs } from '../../platform/web/dialogs/use-dialog.ts';
import { ClosedScreens } from '../../platform/web/navigation/closed-screens.ts';
import { parseSearch, withSearch } from '../../platform/web/navigation/paths.ts';
import { guestStore } from '../../platform/web/session/guest-store.ts';
import { profileIn } from '../../platform/web/session/profiles.ts';
import { endingStore, meStore, sessionStore } from '../../platform/web/session/session-store.ts';
import { useMe } from '../../platform/web/session/use-me.ts';
import { addressOf, barrierTo, isClosed, listOf, menuOf, rootOf } from './areas/places.ts';
import { publicRoutes } from './areas/public.ts';
import type { AreaRoute, AreaTable, PublicRoute } from './areas/route-table.ts';
import { areaTables } from './areas/tables.ts';
import { RootLayout } from './shell/root-layout.tsx';
import { ScreenFailure, ScreenPending } from './shell/screen-states.tsx';
import { AreaContext } from './shell/use-menu.ts';
import { takeEndedMark, tellOfEndedVisit } from './visit/leave-visit.ts';

const shells = {
  staff: () => import('./shell/staff-shell.tsx'),
  worker: () => import('./shell/worker-shell.tsx'),
};
const NotAllowed = lazy(() => import('./shell/not-allowed.tsx'));
const GuestGate = lazy(async () => ({
  default: (await import('../../features/guests/web/guest-gate.tsx')).GuestGate,
}));

const root = createRootRoute({ component: RootLayout });
const isSignedIn = (): boolean => sessionStore.get()?.pending.length === 0;
const mayEnter = (area: Area): boolean => isSignedIn() && profileIn(meStore.get(), area) !== undefined;

/** Someone who has the area's role is a guest there only while they use a link. */
function comesAsGuest(table: AreaTable, { pathname, hash }: { pathname: string; hash: string }): boolean {
  const kind = table.routes.find((route) => addressOf(table, route) === pathname)?.guestKind;
  if (!kind) return false;
  if (parseSearch(hash).token || guestStore.get()?.kind === kind) return true;
  return linkKept(kind) !== undefined && !mayEnter(table.area);
}

const isGuests = (context: unknown): boolean => (context as { asGuest?: boolean } | undefined)?.asGuest === true;
const useAsGuest = (): boolean => isGuests(useRouteContext({ strict: false }));

function leadTo(href: string): never {
  throw redirect({ href, replace: true });
}

function detour(parent: AnyRoute, path: string, destination: () => string): AnyRoute {
  return createRoute({ getParentRoute: () => parent, path, beforeLoad: () => leadTo(destination()) });
}

function publicRoute({ path, screen, only, detour: detourFor }: PublicRoute): AnyRoute {
  return createRoute({
    getParentRoute: () => root,
    path,
    component: lazyRouteComponent(screen),
    beforeLoad: ({ location }) => {
      const search = parseSearch(location.searchStr);
      if (only === 'signed-out' && sessionStore.get()) leadTo(wayIn(search.redirect));
      if (only === 'signed-in' && !isSignedIn()) leadTo(wayIn(location.href));
      const elsewhere = detourFor?.({
        standing: currentStanding(),
        search,
        hash: location.hash,
        state: location.state,
      });
      if (elsewhere) leadTo(elsewhere);
    },
  });
}

function screenRoutes(parent: AnyRoute, table: AreaTable, route: AreaRoute): AnyRoute[] {
  const Screen = lazyRouteComponent(route.screen);
  const Guarded = () => {
    const barrier = barrierTo(table, route, useMe());
    return barrier ? <NotAllowed barrier={barrier} /> : <Screen />;
  };
  const Opened = () =>
    useAsGuest() && route.guestKind ? (
      <GuestGate kind={route.guestKind}>
        <Screen />
      </GuestGate>
    ) : (
      <Guarded />
    );
  const screen = createRoute({
    getParentRoute: () => parent,
    path: route.path || '/',
    component: Object.assign(Opened, { preload: Screen.preload }),
    remountDeps: ({ params }) => params,
  });
  const withoutId = route.path.replace(/\/\$id$/, '');
  if (table.routes.some(({ path }) => path === withoutId)) return [screen];
  const list = listOf(table, route);
  return [screen, detour(parent, withoutId, () => (list === `${rootOf(table)}/${withoutId}` ? rootOf(table) : list))];
}

let lastArea: Area | undefined;

function areaRoute(table: AreaTable): AnyRoute {
  const Shell = lazyRouteComponent(shells[table.shell]);
  const closedScreens = isClosed.bind(null, table);
  const Frame = () =>
    useAsGuest() ? (
      <Outlet />
    ) : (
      <AreaContext value={table}>
        <ClosedScreens value={closedScreens}>
          <Shell />
        </ClosedScreens>
      </AreaContext>
    );
  const parent = createRoute({
    getParentRoute: () => root,
    path: rootOf(table).slice(1),
    component: Object.assign(Frame, { preload: Shell.preload }),
    beforeLoad: ({ location }) => {
      const asGuest = comesAsGuest(table, location);
      if (!asGuest && !mayEnter(table.area)) leadTo(wayIn(location.href));
      // The same address answers differently for each role.
      if (lastArea !== table.area) queryClient.removeQueries();
      lastArea = table.area;
      return { asGuest };
    },
  });
  const start = (): string => menuOf(table, meStore.get())[0]?.to ?? '/select-profile';
  return parent.addChildren([
    ...(table.routes.some(({ path }) => path === '') ? [] : [detour(parent, '/', start)]),
    detour(parent, '$', () => rootOf(table)),
    ...table.routes.flatMap((route) => screenRoutes(parent, table, route)),
  ]);
}

export function createPortalRouter(): AnyRouter {
  const followsEndedVisit = takeEndedMark();
  const router = createRouter({
    routeTree: root.addChildren([
      detour(root, '/', () => '/login'),
      detour(root, '$', () => '/login'),
      ...publicRoutes.map(publicRoute),
      ...areaTables.map(areaRoute),
    ]),
    parseSearch,
    stringifySearch: (values) => withSearch('', values),
    scrollRestoration: true,
    defaultErrorComponent: ScreenFailure,
    defaultPendingComponent: ScreenPending,
    defaultPendingMs: 400,
    defaultPendingMinMs: 0,
  });

  router.subscribe('onBeforeNavigate', ({ pathChanged }) => pathChanged && closeDialogs());
  if (followsEndedVisit) {
    const stop = router.subscribe('onResolved', () => {
      stop();
      tellOfEndedVisit();
    });
  }
  const showsGuest = (): boolean => router.state.matches.some(({ context }) => isGuests(context));
  // In mid-session a step may come to be owed, or the area's role be lost.
  sessionStore.subscribe(() => {
    const area = areaTables.find((table) =>
      router.state.matches.some(({ routeId }) => routeId === rootOf(table)),
    )?.area;
    if (area && sessionStore.get() && !mayEnter(area) && !showsGuest())
      void router.navigate({ href: wayIn(router.latestLocation.href), replace: true });
  });
  endingStore.subscribe(() => {
    const ending = endingStore.get();
    if (!ending) return;
    if (showsGuest()) return queryClient.removeQueries({ type: 'inactive' });
    const { href, searchStr } = router.latestLocation;
    const target = ending === 'expired' ? (parseSearch(searchStr).redirect ?? href) : null;
    // Nothing that one person read may be there for the next.
    void router
      .navigate({ href: wayIn(target), replace: true })
      .then(() => queryClient.removeQueries({ type: 'inactive' }));
  });
  return router;
}
